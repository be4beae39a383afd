package org.jeton.diagram.layout;

import java.util.ArrayList;
import java.util.List;
import org.jeton.diagram.model.Id;
import org.jeton.graphics.geometry.Box;
import org.jeton.graphics.geometry.Point;
import org.jeton.graphics.geometry.Polyline;
import org.jeton.graphics.geometry.Size;

/** The centres at which a label may stand, best first. */
final class LabelSpots {
    private static final int GAP = 3;
    private static final double[] FRACTIONS = {0.5, 0.4, 0.6, 0.3, 0.7, 0.22, 0.78, 0.14, 0.86};

    private LabelSpots() {}

    static List<Point> beside(Box node, Size label, Id.Role role) {
        var centre = node.centre();
        int across = (node.width() + label.width()) / 2 + GAP + 2;
        int down = (node.height() + label.height()) / 2 + GAP;
        // Just clear of an arc that runs through the node's centre.
        int pastX = label.width() / 2 + 13;
        int pastY = label.height() / 2 + 9;
        int side = role == Id.Role.TYPE ? 1 : -1;
        var level = List.of(
                centre.plus(across, side * pastY), centre.plus(-across, side * pastY),
                centre.plus(across, 0), centre.plus(-across, 0),
                centre.plus(across, -side * pastY), centre.plus(-across, -side * pastY));
        var spots = new ArrayList<Point>();
        if (role == Id.Role.TOKENS) {
            spots.addAll(level);
        }
        spots.addAll(row(centre.plus(0, side * down), pastX, across));
        spots.addAll(level);
        spots.addAll(row(centre.plus(0, -side * down), pastX, across));
        spots.addAll(row(centre.plus(0, side * (down + 19)), pastX, across));
        spots.addAll(row(centre.plus(0, -side * (down + 19)), pastX, across));
        if (role == Id.Role.NOTE) {
            spots.addAll(row(centre.plus(0, side * (down + 44)), pastX, across + 30));
            spots.addAll(row(centre.plus(0, -side * (down + 44)), pastX, across + 30));
        }
        return spots;
    }

    /** Inside an area's corners, and then outside them. */
    static List<Point> inCorners(Box area, Size label) {
        var spots = new ArrayList<Point>();
        for (int inwards : new int[] {1, -1}) {
            int down = inwards * (label.height() / 2 + 5);
            for (int y : new int[] {area.y() + down, area.bottom() - down}) {
                spots.add(new Point(area.x() + label.width() / 2 + 7, y));
                spots.add(new Point(area.right() - label.width() / 2 - 7, y));
            }
        }
        return spots;
    }

    static List<Point> along(Polyline path, Size label) {
        var spots = new ArrayList<Point>();
        for (int gap : new int[] {GAP + 2, 16, 30}) {
            for (double fraction : FRACTIONS) {
                var station = path.at(fraction);
                var direction = station.segment().to().minus(station.segment().from());
                double angle = Math.atan2(direction.y(), direction.x());
                double clearance = gap
                        + (Math.abs(Math.sin(angle)) * label.width() + Math.abs(Math.cos(angle)) * label.height()) / 2;
                var ahead = station.point().plus(direction);
                // The left side first: of two arcs between the same nodes, that is the outer one for both.
                spots.add(station.point().towards(ahead, 0, -clearance));
                spots.add(station.point().towards(ahead, 0, clearance));
            }
        }
        return spots;
    }

    private static List<Point> row(Point middle, int near, int far) {
        return List.of(middle, middle.plus(near, 0), middle.plus(-near, 0), middle.plus(far, 0), middle.plus(-far, 0));
    }
}
