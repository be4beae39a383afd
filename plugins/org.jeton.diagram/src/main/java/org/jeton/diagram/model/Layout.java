package org.jeton.diagram.model;

import java.util.List;
import java.util.Map;
import org.jeton.graphics.geometry.Point;
import org.jeton.graphics.geometry.Size;
import org.jspecify.annotations.Nullable;

/** What a {@code layout} block says, or would say. */
public record Layout(Map<Id.Shape, Placement> shapes, Map<Id.Arc, Route> routes) {
    /** Where a shape stands: {@code at} is the centre of a node and the top left corner of an area. The note may be empty. */
    public record Placement(
            Point at, @Nullable Size size, @Nullable Point label, String note) {
        public static Placement of(Point at) {
            return new Placement(at, null, null, "");
        }

        public Placement moved(Point offset) {
            return new Placement(at.plus(offset), size, label, note);
        }

        public Placement withNote(String text) {
            return new Placement(at, size, label, text);
        }
    }

    /** An arc's bend points from source to target, and its inscription's offset from its middle. */
    public record Route(List<Point> bends, @Nullable Point label) {
        public static final Route STRAIGHT = new Route(List.of(), null);

        public Route moved(Point offset) {
            return new Route(bends.stream().map(offset::plus).toList(), label);
        }
    }

    public Route route(Id.Arc arc) {
        return routes.getOrDefault(arc, Route.STRAIGHT);
    }
}
