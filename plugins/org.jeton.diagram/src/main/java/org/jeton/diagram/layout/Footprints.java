package org.jeton.diagram.layout;

import java.util.List;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.graphics.geometry.Box;
import org.jeton.graphics.geometry.Size;

/** The room that a shape needs together with its labels. */
final class Footprints {
    private Footprints() {}

    static Box of(UnplacedDiagram unplaced, Element.Shape shape) {
        var box = shape.bounds();
        var all = box;
        for (var role : List.of(Id.Role.NAME, Id.Role.TYPE, Id.Role.TOKENS, Id.Role.GUARD)) {
            var size = unplaced.labelSize(shape.id(), role);
            if (size.width() > 0) {
                all = all.union(Box.around(LabelSpots.beside(box, size, role).getFirst(), size));
            }
        }
        return all;
    }

    /** An area's rectangle round its places, with room for its caption. */
    static Box frame(Box places, Size caption) {
        var box = places.grown(12);
        return new Box(
                box.x(),
                box.y() - caption.height(),
                Math.max(box.width(), caption.width() + 16),
                box.height() + caption.height());
    }

    /** The same made symmetric, so that arcs aim at the shape's centre. */
    static Size aroundCentre(UnplacedDiagram unplaced, Element.Shape shape) {
        var centre = shape.bounds().centre();
        var footprint = of(unplaced, shape);
        return new Size(
                2 * Math.max(centre.x() - footprint.x(), footprint.right() - centre.x()),
                2 * Math.max(centre.y() - footprint.y(), footprint.bottom() - centre.y()));
    }
}
