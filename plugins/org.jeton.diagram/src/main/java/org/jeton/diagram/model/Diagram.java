package org.jeton.diagram.model;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.graphics.geometry.Box;
import org.jeton.graphics.geometry.Point;
import org.jeton.language.model.Span;

/**
 * A net as a picture.
 *
 * @param elements in painting order: areas, nodes, arcs, labels
 * @param layout the written entries, and computed ones for the shapes that have none
 * @param spans where each shape and arc is written
 */
public record Diagram(SequencedMap<Id, Element> elements, Layout layout, Map<Id, List<Span>> spans) {
    public static final Diagram EMPTY = new Diagram(
            Collections.unmodifiableSequencedMap(new LinkedHashMap<>()), new Layout(Map.of(), Map.of()), Map.of());

    public <E extends Element> List<E> all(Class<E> kind) {
        return elements.values().stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    public Optional<Element> find(Id id) {
        return Optional.ofNullable(elements.get(id));
    }

    /** Where a shape, or the first line of an arc, is written. */
    public Optional<Span> spanOf(Id id) {
        return spans.getOrDefault(id, List.of()).stream().findFirst();
    }

    /** The innermost element whose text holds the offset. */
    public Optional<Id> writtenAt(int offset) {
        return spans.entrySet().stream()
                .flatMap(entry -> entry.getValue().stream()
                        .filter(span -> span.contains(offset))
                        .map(span -> Map.entry(entry.getKey(), span.length())))
                .min(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }

    /** The smallest area that covers the point. */
    public Optional<Element.Area> areaAt(Point point) {
        return all(Element.Area.class).stream()
                .filter(area -> area.bounds().contains(point))
                .min(Comparator.comparingLong(area -> area.bounds().overlap(area.bounds())));
    }

    public Box bounds() {
        return elements.values().stream()
                .map(Element::bounds)
                .reduce(Box::union)
                .orElse(new Box(0, 0, 0, 0));
    }

    /** The shape of a place or a transition, or else that of the subnet that it lies in. */
    public Optional<Id.Shape> shapeFor(Id.Shape node) {
        if (elements.containsKey(node)) {
            return Optional.of(node);
        }
        for (int dot = node.name().indexOf('.'); dot >= 0; dot = node.name().indexOf('.', dot + 1)) {
            Id.Shape subnet = Id.subnet(node.name().substring(0, dot));
            if (elements.containsKey(subnet)) {
                return Optional.of(subnet);
            }
        }
        return Optional.empty();
    }

    /** The arc that stands for an output, if any does. A port that is also read has only an input's. */
    public Optional<Id.Arc> arcFor(String transition, String place) {
        return shapeFor(Id.transition(transition)).stream()
                .map(box -> new Id.Arc(place, box.name(), true, box.isSubnet()))
                .flatMap(arc -> arc.ofSubnet() ? Stream.of(arc, arc.opposite()) : Stream.of(arc))
                .filter(elements::containsKey)
                .findFirst();
    }

    /** The same picture with other names in its ids. It cannot be edited, so it has no layout. */
    public Diagram renamed(UnaryOperator<String> names, boolean keepsSpans) {
        var others = new LinkedHashMap<Id, Element>();
        for (var element : elements.values()) {
            var id = renamed(element.id(), names);
            others.put(
                    id,
                    switch (element) {
                        case Element.Place it -> new Element.Place((Id.Shape) id, it.bounds(), it.traits());
                        case Element.Transition it ->
                            new Element.Transition((Id.Shape) id, it.bounds(), it.caption(), it.detail(), it.traits());
                        case Element.Area it ->
                            new Element.Area(
                                    (Id.Shape) id,
                                    it.bounds(),
                                    it.places().stream()
                                            .map(place -> Id.place(names.apply(place.name())))
                                            .toList());
                        case Element.Arc it ->
                            new Element.Arc((Id.Arc) id, it.path(), it.keyword(), it.sends(), it.order());
                        case Element.Label it -> new Element.Label((Id.Label) id, it.bounds(), it.lines(), it.anchor());
                    });
        }
        return new Diagram(
                others,
                EMPTY.layout,
                keepsSpans
                        ? spans.entrySet().stream()
                                .collect(Collectors.toMap(entry -> renamed(entry.getKey(), names), Map.Entry::getValue))
                        : Map.of());
    }

    private static Id renamed(Id id, UnaryOperator<String> names) {
        return switch (id) {
            case Id.Shape it -> new Id.Shape(it.kind(), names.apply(it.name()));
            case Id.Arc it ->
                new Id.Arc(names.apply(it.place()), names.apply(it.transition()), it.output(), it.ofSubnet());
            case Id.Label it -> new Id.Label(renamed(it.owner(), names), it.role());
        };
    }
}
