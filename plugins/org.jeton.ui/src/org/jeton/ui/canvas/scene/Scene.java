package org.jeton.ui.canvas.scene;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.gef.commands.Command;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.graphics.geometry.Point;
import org.jeton.language.model.Problem;
import org.jeton.ui.canvas.figure.Appearance;
import org.jeton.ui.canvas.figure.MarkLayer;
import org.jspecify.annotations.Nullable;

/** The diagram that one canvas shows. It is the model of the canvas's top edit part. */
public final class Scene {
    /** What the canvas needs of its editor. */
    public interface Host {
        /** For a canvas that has no tool to edit with. */
        Host NONE = new Host() {
            @Override
            public void submit(Change change) {}

            @Override
            public void edit(Id element, @Nullable String key) {}

            @Override
            public void settle() {}
        };

        void submit(Change change);

        /** Those that a new subnet can use. */
        default List<String> modules() {
            return List.of();
        }

        /** Starts editing the row with that key, or else the main row of the element. */
        void edit(Id element, @Nullable String key);

        /** Finishes what was typed elsewhere, so that a gesture starts on the net as it now is. */
        void settle();
    }

    private final Host host;
    private final MarkLayer feedback = new MarkLayer(170);
    private Diagram diagram = Diagram.EMPTY;
    private Map<Id, List<Problem>> problems = Map.of();
    private Map<Id, Id> canonical = Map.of();
    private Map<Id, List<Id>> outgoing = Map.of();
    private Map<Id, List<Id>> incoming = Map.of();

    private Set<Id> lit = Set.of();
    private Optional<Id> halted = Optional.empty();

    public Scene(Host host) {
        this.host = host;
    }

    public Host host() {
        return host;
    }

    public Diagram diagram() {
        return diagram;
    }

    public MarkLayer feedback() {
        return feedback;
    }

    /** The problems' offsets must be into the diagram's own text. */
    public void show(Diagram next, List<Problem> nextProblems) {
        diagram = next;
        // GEF compares models by identity first, and is slow for those that are merely equal.
        var known = canonical;
        canonical = new LinkedHashMap<>();
        next.elements().keySet().forEach(id -> canonical.put(id, known.getOrDefault(id, id)));
        var arcs = canonical.values().stream().filter(Id.Arc.class::isInstance).toList();
        outgoing = arcs.stream().collect(Collectors.groupingBy(arc -> ((Id.Arc) arc).source()));
        incoming = arcs.stream().collect(Collectors.groupingBy(arc -> ((Id.Arc) arc).target()));
        problems = new HashMap<>();
        for (var problem : nextProblems) {
            next.writtenAt(problem.span().start())
                    .ifPresent(id ->
                            problems.computeIfAbsent(id, _ -> new ArrayList<>()).add(problem));
        }
    }

    /** Shapes and labels, in painting order. */
    public List<Id> children() {
        return canonical.values().stream().filter(id -> !(id instanceof Id.Arc)).toList();
    }

    public List<Id> arcsFrom(Id shape) {
        return outgoing.getOrDefault(shape, List.of());
    }

    public List<Id> arcsTo(Id shape) {
        return incoming.getOrDefault(shape, List.of());
    }

    public Optional<Appearance> appearance(Id id, boolean selected) {
        return diagram.find(id)
                .map(element -> new Appearance(
                        element,
                        selected,
                        problems.getOrDefault(id, List.of()),
                        !lit.isEmpty() && !lit.contains(id.subject()),
                        halted.equals(Optional.of(id))));
    }

    /** Dims all but some elements, their arcs and the nodes at the ends of those; nothing if there are none. */
    public void light(List<Id> chosen) {
        lit = chosen.stream()
                .map(Id::subject)
                .flatMap(id -> Stream.of(List.of(id), arcsFrom(id), arcsTo(id)).flatMap(List::stream))
                .flatMap(id -> id instanceof Id.Arc arc ? Stream.of(arc, arc.source(), arc.target()) : Stream.of(id))
                .collect(Collectors.toSet());
    }

    /** The transition whose firing the debugger has stopped. */
    public Optional<Id> halted() {
        return halted;
    }

    public void setHalted(Optional<Id> transition) {
        halted = transition;
    }

    /** The topmost place or transition at a point. */
    public Optional<Element.Shape> nodeAt(Point point) {
        return diagram.all(Element.Shape.class).reversed().stream()
                .filter(shape -> !shape.id().isArea() && shape.bounds().grown(3).contains(point))
                .findFirst();
    }

    /** Turns a position in the viewer into one in the diagram. */
    public Point toDiagram(org.eclipse.draw2d.geometry.Point inViewer) {
        var point = inViewer.getCopy();
        feedback.translateToRelative(point);
        return new Point(point.x, point.y);
    }

    /** Turns a position in the diagram into one in the viewer. */
    public org.eclipse.draw2d.geometry.Point toViewer(Point point) {
        var result = new org.eclipse.draw2d.geometry.Point(point.x(), point.y());
        feedback.translateToAbsolute(result);
        return result;
    }

    /** A GEF command that only hands the change on: the document keeps the history. */
    public Command command(Change change) {
        return new Command() {
            @Override
            public void execute() {
                host.submit(change);
            }
        };
    }
}
