package org.jeton.diagram.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.jeton.diagram.model.Element;
import org.jeton.graphics.geometry.Box;
import org.jeton.graphics.geometry.Point;
import org.jeton.graphics.geometry.Polyline;
import org.jeton.graphics.geometry.Size;

/** What a label should stay clear of, in a grid, so that a look-up does not grow with the net. */
final class Obstacles {
    private static final int CELL = 160;
    private static final int CROSSING_AN_ARC = 400;
    /** Whatever covers more cells than this is looked at on every look-up instead. */
    private static final int MAX_CELLS = 400;

    /** A cell with so many lines has no clear spot, so more of them change nothing. It takes twice as many obstacles in all. */
    private static final int CROWDED = 40;

    private static final int MOST_LINE_PIECES = 1_000_000;

    private sealed interface Obstacle {}

    private record Solid(Box box) implements Obstacle {}

    private record Stroke(Polyline.Segment segment, int cost) implements Obstacle {}

    private final Map<Point, List<Obstacle>> cells = new HashMap<>();
    private final List<Obstacle> huge = new ArrayList<>();
    private int linePieces;

    void add(Box box) {
        add(new Solid(box), box);
    }

    void add(Polyline line, int cost) {
        for (var segment : line.segments()) {
            var stroke = new Stroke(segment, cost);
            double length = segment.from().distanceTo(segment.to());
            for (double done = 0; done < length && linePieces++ < MOST_LINE_PIECES; done += CELL) {
                var piece = Box.spanning(
                        segment.from().towards(segment.to(), done, 0),
                        segment.from().towards(segment.to(), Math.min(length, done + CELL), 0));
                for (var cell : cellsOf(piece.grown(1))) {
                    if (cell.size() < CROWDED
                            && (cell.isEmpty() || !cell.getLast().equals(stroke))) {
                        cell.add(stroke);
                    }
                }
            }
        }
    }

    /** An arc with its number and its head, for which a square is kept clear so many pixels before the tip. */
    void add(Element.Arc arc, int beforeTip, int headSize) {
        add(arc.path(), CROSSING_AN_ARC);
        var last = arc.path().segments().getLast();
        add(Box.around(last.to().towards(last.from(), beforeTip, 0), new Size(headSize, headSize)));
        if (!arc.order().isEmpty()) {
            add(arc.orderBounds());
        }
    }

    void remove(Box box) {
        huge.remove(new Solid(box));
        if (!isHuge(box)) {
            cellsOf(box).forEach(cell -> cell.remove(new Solid(box)));
        }
    }

    /** Zero where the box is clear of everything. Covering a node or a text is worse than crossing a line. */
    long cost(Box box) {
        var near = new HashSet<>(huge);
        if (!isHuge(box)) {
            cellsOf(box).forEach(near::addAll);
        }
        long total = 0;
        for (var obstacle : near) {
            total += switch (obstacle) {
                case Solid(var other) -> box.overlap(other) == 0 ? 0 : 1000 + box.overlap(other);
                case Stroke(var segment, int cost) -> box.isCrossedBy(segment.from(), segment.to()) ? cost : 0;
            };
        }
        return total;
    }

    private void add(Obstacle obstacle, Box bounds) {
        if (isHuge(bounds)) {
            huge.add(obstacle);
        } else {
            cellsOf(bounds).stream().filter(cell -> cell.size() < 2 * CROWDED).forEach(cell -> cell.add(obstacle));
        }
    }

    private static boolean isHuge(Box box) {
        return (box.width() / CELL + 1L) * (box.height() / CELL + 1L) > MAX_CELLS;
    }

    private List<List<Obstacle>> cellsOf(Box box) {
        var found = new ArrayList<List<Obstacle>>();
        for (int x = Math.floorDiv(box.x(), CELL); x <= Math.floorDiv(box.right(), CELL); x++) {
            for (int y = Math.floorDiv(box.y(), CELL); y <= Math.floorDiv(box.bottom(), CELL); y++) {
                found.add(cells.computeIfAbsent(new Point(x, y), _ -> new ArrayList<>()));
            }
        }
        return found;
    }
}
