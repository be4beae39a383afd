package org.jeton.diagram.model;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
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
}
