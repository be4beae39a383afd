package org.jeton.diagram.state;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.graphics.Mark;
import org.jeton.graphics.geometry.Box;
import org.jeton.graphics.geometry.Point;

/**
 * What a state adds to a diagram.
 *
 * @param tags the boxes beside the elements, each of which stands for its element under the mouse
 */
public record Overlay(List<Mark> marks, Map<Id, Box> tags) {
    public static final Overlay EMPTY = new Overlay(List.of(), Map.of());

    /** A diagram without its initial tokens, which would pass for present ones. */
    public static Diagram ground(Diagram diagram) {
        var elements = new LinkedHashMap<Id, Element>();
        diagram.elements().forEach((id, element) -> {
            if (element instanceof Element.Place place) {
                var traits = new HashSet<>(place.traits());
                traits.remove(Element.Trait.TOKENS);
                elements.put(id, new Element.Place(place.id(), place.bounds(), traits));
            } else if (!(id instanceof Id.Label label && label.role() == Id.Role.TOKENS)) {
                elements.put(id, element);
            }
        });
        return new Diagram(elements, diagram.layout(), diagram.spans());
    }

    public static Overlay of(Diagram diagram, VisibleState visibleState, Set<Id.Shape> breakpoints) {
        return new OverlayBuilder(diagram, visibleState).build(breakpoints);
    }

    public Optional<Id> tagAt(Point point) {
        return tags.entrySet().stream()
                .filter(tag -> tag.getValue().contains(point))
                .map(Map.Entry::getKey)
                .findFirst();
    }
}
