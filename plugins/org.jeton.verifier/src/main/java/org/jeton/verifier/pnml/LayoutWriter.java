package org.jeton.verifier.pnml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jeton.verifier.pnml.PtNet.Node;
import org.jeton.verifier.pnml.PtNet.Point;

/** Keeps a net's drawing: its pages one below another, and enlarged until Jeton's shapes have room. */
final class LayoutWriter {
    private static final double SPACING = 160;
    private static final double MOST_SCALE = 5;
    private static final int MARGIN = 80;
    private static final int FARTHEST = 1_000_000;

    /** Of a page: what to add to its positions once they are scaled. */
    private final Map<Integer, Point> shifts = new HashMap<>();

    private final double scale;

    private LayoutWriter(SortedMap<Integer, List<Point>> pages) {
        double[] gaps = pages.values().stream()
                .flatMapToDouble(points -> points.stream().mapToDouble(point -> gap(point, points)))
                .sorted()
                .toArray();
        scale = Math.clamp(SPACING / gaps[gaps.length / 4], 1, MOST_SCALE);
        double top = MARGIN;
        for (Map.Entry<Integer, List<Point>> page : pages.entrySet()) {
            java.util.DoubleSummaryStatistics ys =
                    page.getValue().stream().mapToDouble(Point::y).summaryStatistics();
            double left = page.getValue().stream().mapToDouble(Point::x).min().orElseThrow();
            shifts.put(page.getKey(), new Point(MARGIN - scale * left, top - scale * ys.getMin()));
            top += scale * (ys.getMax() - ys.getMin()) + 2 * MARGIN;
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

    /** The layout block, or nothing if the file's positions are of no use. Nodes that lie on one another are left out. */
    static String write(PtNet net, Map<String, String> names) {
        List<Node> nodes =
                Stream.concat(net.places().stream(), net.transitions().stream()).toList();
        Map<Node, Point> placed = new LinkedHashMap<>();
        Set<List<Object>> occupied = new HashSet<>();
        SortedMap<Integer, List<Point>> pages = new TreeMap<>();
        for (Node node : nodes) {
            Point position = node.position();
            if (position != null && occupied.add(List.of(node.page(), position))) {
                placed.put(node, position);
                pages.computeIfAbsent(node.page(), _ -> new ArrayList<>()).add(position);
            }
        }
        if (2 * placed.size() <= nodes.size()) {
            return "";
        }
        LayoutWriter layout = new LayoutWriter(pages);
        StringBuilder text = new StringBuilder("\nlayout {\n");
        Set<Node> places = Set.copyOf(net.places());
        placed.forEach((node, position) -> text.append(places.contains(node) ? "    place " : "    transition ")
                .append(names.get(node.id()))
                .append(" at ")
                .append(layout.spell(node.page(), position))
                .append(";\n"));
        Set<String> routed = new HashSet<>();
        for (PtNet.Arc arc : net.arcs()) {
            boolean outward = arc.kind() == PtNet.Kind.GIVE;
            String ends = names.get((outward ? arc.transition() : arc.place()).id()) + " -> "
                    + names.get((outward ? arc.place() : arc.transition()).id());
            if (!arc.bends().isEmpty()
                    && arc.weight() > 0
                    && placed.containsKey(arc.place())
                    && placed.containsKey(arc.transition())
                    && routed.add(ends)) {
                text.append("    arc ").append(ends);
                arc.bends()
                        .forEach(bend -> text.append(" via ")
                                .append(layout.spell(arc.transition().page(), bend)));
                text.append(";\n");
            }
        }
        return text + "}\n";
    }

    private String spell(int page, Point point) {
        Point shift = Objects.requireNonNull(shifts.get(page));
        return Math.clamp(Math.round(scale * point.x() + shift.x()), -FARTHEST, FARTHEST) + ", "
                + Math.clamp(Math.round(scale * point.y() + shift.y()), -FARTHEST, FARTHEST);
    }
}
