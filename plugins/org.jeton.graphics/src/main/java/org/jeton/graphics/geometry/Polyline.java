package org.jeton.graphics.geometry;

import java.awt.geom.Line2D;
import java.util.List;
import java.util.stream.IntStream;

/** Two or more points joined by straight segments. */
public record Polyline(List<Point> points) {
    /** One straight piece. */
    public record Segment(Point from, Point to) {
        public double length() {
            return from.distanceTo(to);
        }

        public double distanceTo(Point point) {
            return Line2D.ptSegDist(from.x(), from.y(), to.x(), to.y(), point.x(), point.y());
        }
    }

    /** A point on the line, with the segment that it lies on. */
    public record Station(Point point, Segment segment) {}

    /** A box's outline, closed. */
    public static Polyline around(Box box) {
        return new Polyline(List.of(
                box.corner(),
                new Point(box.right(), box.y()),
                new Point(box.right(), box.bottom()),
                new Point(box.x(), box.bottom()),
                box.corner()));
    }

    public List<Segment> segments() {
        return IntStream.range(1, points.size())
                .mapToObj(i -> new Segment(points.get(i - 1), points.get(i)))
                .toList();
    }

    public List<Point> bends() {
        return points.subList(1, points.size() - 1);
    }

    /** The point at a fraction of the whole length. */
    public Station at(double fraction) {
        var segments = segments();
        double left = fraction * segments.stream().mapToDouble(Segment::length).sum();
        for (var segment : segments) {
            if (left <= segment.length()) {
                return new Station(segment.from().towards(segment.to(), left, 0), segment);
            }
            left -= segment.length();
        }
        return new Station(points.getLast(), segments.getLast());
    }

    public Box bounds() {
        return points.stream()
                .map(point -> Box.spanning(point, point))
                .reduce(Box::union)
                .orElseThrow();
    }
}
