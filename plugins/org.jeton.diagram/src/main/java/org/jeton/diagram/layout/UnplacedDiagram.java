package org.jeton.diagram.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.diagram.model.ArcKeyword;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.graphics.Typeface;
import org.jeton.graphics.geometry.Box;
import org.jeton.graphics.geometry.Point;
import org.jeton.graphics.geometry.Size;
import org.jeton.language.model.Init;
import org.jeton.language.model.Line;
import org.jeton.language.model.Net;
import org.jeton.language.model.Quoted;
import org.jeton.language.model.Span;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;
import org.jeton.runtime.state.UsedFile;
import org.jspecify.annotations.Nullable;

/** A net's elements with their texts and natural sizes, before anything has a position. */
final class UnplacedDiagram {
    private static final Size SUBNET_SIZE = new Size(130, 64);

    /** An arc without a path. */
    record Link(Id.Arc id, ArcKeyword keyword, boolean sends, String order) {}

    final SequencedMap<Id.Shape, Element.Shape> shapes = new LinkedHashMap<>();
    final List<Link> links = new ArrayList<>();
    final SequencedMap<Id.Label, List<String>> labels = new LinkedHashMap<>();
    final Map<Id, List<Span>> spans = new HashMap<>();

    private final String text;
    private final Set<String> traced = new HashSet<>();

    /** Of two elements with one name the first is drawn, and a line that names no place is not drawn at all. */
    UnplacedDiagram(Ports ports, Net net) {
        text = UsedFile.joined(ports.files().main().text(), ports.files().used());
        net.statements(Statement.Trace.class)
                .forEach(trace -> trace.targets().forEach(target -> traced.add(target.value())));
        net.statements(Statement.Area.class).forEach(this::addArea);
        net.places().forEach(this::addPlace);
        net.transitions().forEach(this::addTransition);
        net.subnets().forEach(subnet -> addSubnet(subnet, ports.of(subnet)));
    }

    Size labelSize(Id owner, Id.Role role) {
        return role.typeface().measure(labels.getOrDefault(new Id.Label(owner, role), List.of()));
    }

    private void addArea(Statement.Area area) {
        var id = Id.area(area.name().value());
        var name = caption(area.name(), area.title());
        var ranks = "@ " + slice(area.ranks().span());
        var oneLine = Captions.wrap(name + " " + ranks);
        labels.putIfAbsent(
                new Id.Label(id, Id.Role.RANKS),
                oneLine.size() == 1
                        ? oneLine
                        : Stream.concat(Stream.of(name), Captions.wrap(ranks).stream())
                                .toList());
        var places = area.places().stream()
                .map(place -> Id.place(place.name().value()))
                .toList();
        add(new Element.Area(id, Box.at(Point.ORIGIN, Element.Area.SIZE), places), area);
    }

    private void addPlace(Statement.Place place) {
        var id = Id.place(place.name().value());
        var traits = traits(place);
        if (place.isPort()) {
            traits.add(Element.Trait.PORT);
        }
        var init = place.init();
        if (init != null) {
            traits.add(Element.Trait.TOKENS);
        }
        if (!add(new Element.Place(id, Box.at(Point.ORIGIN, Element.Place.SIZE), traits), place)) {
            return;
        }
        labels.put(new Id.Label(id, Id.Role.NAME), List.of(caption(place.name(), place.title())));
        labels.put(new Id.Label(id, Id.Role.TYPE), Captions.wrap(place.type().value()));
        if (init != null) {
            var ranks = place.ranks();
            var tokens = init instanceof Init.Block ? "{…}" : slice(init.span());
            labels.put(
                    new Id.Label(id, Id.Role.TOKENS),
                    Captions.wrap(ranks == null ? tokens : tokens + " @ " + slice(ranks.span())));
        }
    }

    private void addTransition(Statement.Transition transition) {
        var id = Id.transition(transition.name().value());
        var traits = traits(transition);
        var details = new ArrayList<String>();
        var guards = new ArrayList<String>();
        for (var line : transition.lines()) {
            switch (line) {
                case Line.Code _ -> traits.add(Element.Trait.CODE);
                case Line.Device _ -> {
                    traits.add(Element.Trait.DEVICE);
                    details.add("device");
                }
                case Line.Priority priority ->
                    details.add("priority " + Captions.oneLine(priority.value().value()));
                case Line.Serial _ -> details.add("serial");
                case Line.Within within ->
                    details.add("within " + within.group().value());
                case Line.Quit quit -> details.add(quit.condition() == null ? "quit" : "may quit");
                case Line.Guard guard ->
                    guards.addAll(Captions.wrap("[" + guard.condition().value() + "]"));
                case Line.Arc _, Line.Barrier _ -> {}
            }
        }
        if (transition.isCollective()) {
            traits.add(Element.Trait.COLLECTIVE);
        }
        var caption = caption(transition.name(), transition.title());
        var detail = String.join(" · ", details);
        int width = Math.max(Typeface.NAME.width(caption), Typeface.SMALL.width(detail)) + 20;
        var bounds = Box.at(Point.ORIGIN, Element.Transition.SIZE.atLeast(new Size(width, 0)));
        if (add(new Element.Transition(id, bounds, caption, detail, traits), transition)) {
            if (!guards.isEmpty()) {
                labels.put(new Id.Label(id, Id.Role.GUARD), guards);
            }
            addArcs(transition);
        }
    }

    private void addSubnet(Statement.Subnet subnet, List<Ports.Port> ports) {
        var id = Id.subnet(subnet.name().value());
        var caption = caption(subnet.name(), subnet.title());
        var types = subnet.typeArguments().stream().map(Text::value).collect(Collectors.joining(", "));
        var detail = Captions.wrap(subnet.module().value() + (types.isEmpty() ? "" : "<" + types + ">"))
                .getFirst();
        int width = Math.max(Typeface.NAME.width(caption), Typeface.SMALL.width(detail)) + 36;
        if (!add(
                new Element.Transition(
                        id,
                        Box.at(Point.ORIGIN, SUBNET_SIZE.atLeast(new Size(width, 0))),
                        caption,
                        detail,
                        Set.of(Element.Trait.SUBNET)),
                subnet)) {
            return;
        }
        var arcs = new LinkedHashMap<Id.Arc, List<Ports.Port>>();
        ports.forEach(port -> port.arc(subnet)
                .filter(arc -> shapes.containsKey(Id.place(arc.place())))
                .ifPresent(
                        arc -> arcs.computeIfAbsent(arc, _ -> new ArrayList<>()).add(port)));
        arcs.forEach((arc, bound) -> {
            links.add(new Link(
                    arc,
                    arc.output()
                            ? ArcKeyword.OUT
                            : bound.stream().anyMatch(Ports.Port::writes) ? ArcKeyword.INOUT : ArcKeyword.IN,
                    false,
                    ""));
            labels.put(
                    new Id.Label(arc, Id.Role.INSCRIPTION),
                    bound.stream().map(Ports.Port::name).toList());
            spans.put(
                    arc,
                    bound.stream()
                            .map(port -> port.setting().orElseThrow().span())
                            .toList());
        });
        var unbound = ports.stream()
                .filter(port -> port.setting().isEmpty())
                .map(port -> "□ " + port.name())
                .toList();
        if (!unbound.isEmpty()) {
            labels.put(new Id.Label(id, Id.Role.GUARD), unbound);
        }
    }

    private void addArcs(Statement.Transition transition) {
        var arcs = new LinkedHashMap<Id.Arc, List<Line.Arc>>();
        for (var line : transition.lines(Line.Arc.class)) {
            if (shapes.containsKey(Id.place(line.place().value()))) {
                arcs.computeIfAbsent(Id.Arc.of(transition, line), _ -> new ArrayList<>())
                        .add(line);
            }
        }
        var outputs = transition.lines(Line.Output.class);
        arcs.forEach((id, lines) -> {
            var order = !id.output() || lines.size() == outputs.size()
                    ? ""
                    : lines.stream()
                            .map(line -> String.valueOf(outputs.indexOf(line) + 1))
                            .collect(Collectors.joining(","));
            var keyword = lines.stream()
                    .map(ArcKeyword::of)
                    .min(Comparator.naturalOrder())
                    .orElseThrow();
            links.add(new Link(id, keyword, lines.stream().anyMatch(UnplacedDiagram::sends), order));
            labels.put(
                    new Id.Label(id, Id.Role.INSCRIPTION),
                    lines.stream()
                            .flatMap(line -> inscription(line, keyword).stream())
                            .toList());
            spans.put(id, lines.stream().map(Line::span).toList());
        });
    }

    /** The arrow shows one keyword, so only a line of another kind spells its own out. */
    private List<String> inscription(Line.Arc line, ArcKeyword shown) {
        var keyword = ArcKeyword.of(line) == shown ? "" : ArcKeyword.of(line).spelling() + " ";
        return Captions.wrap(keyword + slice(Captions.inscription(line, text)));
    }

    private static boolean sends(Line.Arc line) {
        return line instanceof Line.Output output
                && (output.ranks() != null || output.collective().isPresent());
    }

    private boolean add(Element.Shape shape, Statement statement) {
        spans.putIfAbsent(shape.id(), List.of(statement.span()));
        return shapes.putIfAbsent(shape.id(), shape) == null;
    }

    private Set<Element.Trait> traits(Statement.Node node) {
        return traced.contains(node.name().value())
                ? EnumSet.of(Element.Trait.TRACED)
                : EnumSet.noneOf(Element.Trait.class);
    }

    private static String caption(Text name, @Nullable Quoted title) {
        return title == null ? name.value() : Captions.oneLine(title.value());
    }

    private String slice(Span span) {
        return text.substring(span.start(), span.end());
    }
}
