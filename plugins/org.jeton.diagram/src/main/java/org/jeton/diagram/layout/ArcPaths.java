package org.jeton.diagram.layout;

import java.util.ArrayList;
import java.util.List;
import org.jeton.diagram.model.Element;
import org.jeton.graphics.geometry.Point;
import org.jeton.graphics.geometry.Polyline;

/** Runs arcs from outline to outline. */
final class ArcPaths {
    /** Half the distance between two arcs that join the same nodes. */
    private static final int LANE = 9;

    private ArcPaths() {}

    static Polyline between(Element.Shape source, List<Point> bends, Element.Shape target, boolean paired) {
        var from = source.bounds().centre();
        var to = target.bounds().centre();
        var start = paired ? from.towards(to, 0, -LANE) : from;
        var end = paired ? to.towards(from, 0, LANE) : to;
        var points = new ArrayList<Point>();
        points.add(exit(source, start, bends.isEmpty() ? end : bends.getFirst()));
        points.addAll(bends);
        points.add(exit(target, end, bends.isEmpty() ? start : bends.getLast()));
        return new Polyline(List.copyOf(points));
    }

    /** Where the way from a point inside to another leaves the shape. */
    private static Point exit(Element.Shape shape, Point inside, Point outside) {
        var box = shape.bounds();
        // An arc that comes square on to a transition's side stays square, wherever along the side that is.
        if (shape instanceof Element.Transition && inside.equals(box.centre()) && !box.contains(outside)) {
            var inner = box.grown(-6);
            if (inner.x() <= outside.x() && outside.x() <= inner.right()) {
                return new Point(outside.x(), outside.y() < box.y() ? box.y() : box.bottom());
            }
            if (inner.y() <= outside.y() && outside.y() <= inner.bottom()) {
                return new Point(outside.x() < box.x() ? box.x() : box.right(), outside.y());
            }
        }
        double near = 0;
        double far = inside.distanceTo(outside);
        while (far - near > 0.25) {
            double middle = (near + far) / 2;
            if (covers(shape, inside.towards(outside, middle, 0))) {
                near = middle;
            } else {
                far = middle;
            }
        }
        return inside.towards(outside, near, 0);
    }

    private static boolean covers(Element.Shape shape, Point point) {
        var box = shape.bounds();
        var offset = point.minus(box.centre());
        return shape instanceof Element.Place
                ? Math.hypot(2.0 * offset.x() / box.width(), 2.0 * offset.y() / box.height()) <= 1
                : box.contains(point);
    }
}
