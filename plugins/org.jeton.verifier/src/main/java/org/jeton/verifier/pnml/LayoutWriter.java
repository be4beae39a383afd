package org.jeton.verifier.pnml;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jeton.verifier.pnml.PetriNet.Point;
import org.jspecify.annotations.Nullable;

/** Keeps a page's drawing, enlarged until Jeton's shapes have room. Nodes that lie on one another are left out. */
final class LayoutWriter {
    private static final double SPACING = 160;
    private static final double MOST_SCALE = 5;
    private static final int MARGIN = 80;
    private static final int FARTHEST = 1_000_000;

    /** By position, the beginning of its entry. */
    private final Map<Point, String> entries = new LinkedHashMap<>();

    private final Set<String> placed = new HashSet<>();
    private final Map<String, List<Point>> routes = new LinkedHashMap<>();
    private int shapes;

    void add(String kind, String name, @Nullable Point position) {
        shapes++;
        if (position != null && entries.putIfAbsent(position, kind + " " + name) == null) {
            placed.add(name);
        }
    }

    /** Follows the adding of both ends. */
    void route(String from, String to, List<Point> bends) {
        if (!bends.isEmpty() && placed.contains(from) && placed.contains(to)) {
            routes.putIfAbsent(from + " -> " + to, bends);
        }
    }

    /** The distance to the nearest other point. */
    private static double gap(Point point, List<Point> points) {
        double least = Double.MAX_VALUE;
        for (Point other : points) {
            double across = point.x() - other.x();
            double down = point.y() - other.y();
            least = across == 0 && down == 0 ? least : Math.min(least, across * across + down * down);
        }
        return Math.sqrt(least);
    }

    /** The layout block, or nothing if the file's positions are of no use. */
    String write() {
        if (2 * entries.size() <= shapes) {
            return "";
        }
        List<Point> points = List.copyOf(entries.keySet());
        double[] gaps = points.stream()
                .mapToDouble(point -> gap(point, points))
                .sorted()
                .toArray();
        double scale = Math.clamp(SPACING / gaps[gaps.length / 4], 1, MOST_SCALE);
        double left = points.stream().mapToDouble(Point::x).min().orElseThrow();
        double top = points.stream().mapToDouble(Point::y).min().orElseThrow();
        Function<Point, String> spelling =
                point -> pixels(scale * (point.x() - left)) + ", " + pixels(scale * (point.y() - top));
        StringBuilder text = new StringBuilder("\nlayout {\n");
        entries.forEach((position, entry) -> text.append("    " + entry + " at " + spelling.apply(position) + ";\n"));
        routes.forEach((ends, bends) -> text.append("    arc " + ends + " via "
                + bends.stream().map(spelling).collect(Collectors.joining(" via ")) + ";\n"));
        return text + "}\n";
    }

    private static int pixels(double fromTheEdge) {
        return Math.clamp(Math.round(MARGIN + fromTheEdge), -FARTHEST, FARTHEST);
    }
}
