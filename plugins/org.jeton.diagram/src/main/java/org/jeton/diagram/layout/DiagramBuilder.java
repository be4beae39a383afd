package org.jeton.diagram.layout;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.model.Layout;
import org.jeton.graphics.geometry.Box;
import org.jeton.graphics.geometry.Point;
import org.jeton.graphics.geometry.Size;
import org.jeton.language.model.Net;

/** Turns a parsed net into its diagram. */
public final class DiagramBuilder {
    private static final int MARGIN = 40;
    private static final int NOTE_LINES = 12;
    private static final Size SMALLEST = new Size(24, 24);

    private final UnplacedDiagram unplaced;
    private final Map<Id.Shape, Layout.Placement> placements = new LinkedHashMap<>();
    private final Map<Id.Arc, Layout.Route> routes = new LinkedHashMap<>();

    private DiagramBuilder(UnplacedDiagram unplaced, Layout written) {
        this.unplaced = unplaced;
        placements.putAll(written.shapes());
        placements.keySet().retainAll(unplaced.shapes.keySet());
        routes.putAll(written.routes());
        routes.keySet()
                .retainAll(unplaced.links.stream().map(UnplacedDiagram.Link::id).collect(Collectors.toSet()));
    }

    public static Diagram build(Ports ports, Net net) {
        return new DiagramBuilder(
                        new UnplacedDiagram(ports, net), WrittenLayout.of(net).values())
                .build();
    }

    /** The layout that the net would get if it had no layout block. */
    public static Layout arrange(Ports ports, Net net) {
        var builder = new DiagramBuilder(new UnplacedDiagram(ports, net), Diagram.EMPTY.layout());
        return builder.complete();
    }

    private Diagram build() {
        var layout = complete();
        var elements = new LinkedHashMap<Id, Element>();
        unplaced.shapes.forEach((id, shape) -> elements.put(id, shape.in(bounds(id))));
        var ids = unplaced.links.stream().map(UnplacedDiagram.Link::id).collect(Collectors.toSet());
        for (var link : unplaced.links) {
            var id = link.id();
            var bends = layout.route(id).bends();
            boolean paired = bends.isEmpty()
                    && ids.contains(id.opposite())
                    && layout.route(id.opposite()).bends().isEmpty();
            var path = ArcPaths.between(shape(id.source()), bends, shape(id.target()), paired);
            elements.put(id, new Element.Arc(id, path, link.keyword(), link.sends(), link.order()));
        }
        layout.shapes().forEach((id, placement) -> {
            if (!placement.note().isBlank()) {
                unplaced.labels.put(new Id.Label(id, Id.Role.NOTE), Captions.wrap(placement.note(), NOTE_LINES));
            }
        });
        new LabelPlacer(elements, layout).place(unplaced.labels).forEach(label -> elements.put(label.id(), label));
        return new Diagram(Collections.unmodifiableSequencedMap(elements), layout, Map.copyOf(unplaced.spans));
    }

    private Layout complete() {
        placeNodes();
        for (var shape : unplaced.shapes.values()) {
            if (shape instanceof Element.Area area && !placements.containsKey(area.id())) {
                var box = area.places().stream()
                        .map(place -> Footprints.of(unplaced, shape(place)))
                        .reduce(Box::union)
                        .map(places -> Footprints.frame(places, unplaced.labelSize(area.id(), Id.Role.RANKS)))
                        .orElseGet(() -> Box.at(freeCorner(), Element.Area.SIZE));
                placements.put(area.id(), new Layout.Placement(box.corner(), box.size(), null, ""));
            }
        }
        return new Layout(Collections.unmodifiableMap(placements), Collections.unmodifiableMap(routes));
    }

    /** Nodes without an entry go below those that have one, so that nothing the user placed is moved or covered. */
    private void placeNodes() {
        var missing = unplaced.shapes.keySet().stream()
                .filter(id -> !id.isArea() && !placements.containsKey(id))
                .toList();
        if (!missing.isEmpty()) {
            var corner = freeCorner();
            var found = AutomaticLayout.of(unplaced, missing);
            found.shapes().forEach((id, placement) -> placements.put(id, placement.moved(corner)));
            found.routes().forEach((id, route) -> routes.putIfAbsent(id, route.moved(corner)));
        }
    }

    private Point freeCorner() {
        return placements.keySet().stream()
                .map(id -> Footprints.of(unplaced, shape(id)))
                .reduce(Box::union)
                .map(used -> new Point(used.x(), used.bottom() + MARGIN))
                .orElse(new Point(MARGIN, MARGIN));
    }

    private Element.Shape shape(Id.Shape id) {
        return Objects.requireNonNull(unplaced.shapes.get(id)).in(bounds(id));
    }

    private Box bounds(Id.Shape id) {
        var placement = Objects.requireNonNull(placements.get(id));
        var shape = Objects.requireNonNull(unplaced.shapes.get(id));
        var size = Objects.requireNonNullElse(placement.size(), shape.bounds().size())
                .atLeast(SMALLEST);
        return id.isArea() ? Box.at(placement.at(), size) : Box.around(placement.at(), size);
    }
}
