package org.jeton.diagram.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.model.Layout;
import org.jeton.graphics.geometry.Point;
import org.jeton.graphics.geometry.Size;

/**
 * Puts nodes into the cells of a table of a screen's shape, near to their neighbours. Its work is bounded, and
 * it serves where ELK's layers would take minutes and give a maze. An area's places keep to a block of cells of their own.
 */
final class CompactLayout {
    private static final int GAP = 110;
    private static final int NONE = -1;
    private static final int ROUNDS = 100;
    private static final long MOST_ARCS_MEASURED = 60_000_000;

    private final UnplacedDiagram unplaced;
    private final NodeGraph graph;
    private final int columns;
    private final int[] column;
    private final int[] row;

    /** Each node's area; the others have no entry. */
    private final Map<Id.Shape, Id.Shape> areas = new HashMap<>();

    private final SplittableRandom random = new SplittableRandom(1);
    private int rows;

    CompactLayout(UnplacedDiagram unplaced, NodeGraph graph) {
        this.unplaced = unplaced;
        this.graph = graph;
        column = new int[graph.size()];
        row = new int[graph.size()];
        for (var shape : unplaced.shapes.values()) {
            if (shape instanceof Element.Area area) {
                area.places().forEach(place -> areas.putIfAbsent(place, area.id()));
            }
        }
        var rooms = graph.ids.stream().map(this::room).toList();
        double cellShape = rooms.stream()
                        .mapToDouble(room -> room.width() + GAP)
                        .sum()
                / rooms.stream().mapToDouble(room -> room.height() + GAP).sum();
        columns = (int) Math.ceil(Math.sqrt(graph.size() * AutomaticLayout.SCREEN_SHAPE / cellShape));
    }

    Layout run(LayoutProgress progress) {
        fillCells();
        shortenArcs(progress);
        var widths = new int[columns];
        var heights = new int[rows];
        for (int node = 0; node < graph.size(); node++) {
            var size = room(graph.ids.get(node));
            widths[column[node]] = Math.max(widths[column[node]], size.width());
            heights[row[node]] = Math.max(heights[row[node]], size.height());
        }
        var xs = middles(widths);
        var ys = middles(heights);
        // In exact rows, long arcs would run through the nodes between their ends.
        int jitter = graph.arcs > 3 * graph.size() / 2 ? GAP / 3 : 0;
        var centres = new LinkedHashMap<Id.Shape, Layout.Placement>();
        for (int node = 0; node < graph.size(); node++) {
            var centre = new Point(xs[column[node]], ys[row[node]])
                    .plus(random.nextInt(2 * jitter + 1), random.nextInt(2 * jitter + 1));
            centres.put(graph.ids.get(node), Layout.Placement.of(centre));
        }
        return new Layout(centres, jitter == 0 ? detours(centres, widths, heights) : Map.of());
    }

    /** An arc along a row or a column goes round the nodes between its ends. */
    private Map<Id.Arc, Layout.Route> detours(Map<Id.Shape, Layout.Placement> centres, int[] widths, int[] heights) {
        var numbers = new HashMap<Id.Shape, Integer>();
        graph.ids.forEach(id -> numbers.put(id, numbers.size()));
        var routes = new LinkedHashMap<Id.Arc, Layout.Route>();
        for (var link : unplaced.links) {
            var source = numbers.get(link.id().source());
            var target = numbers.get(link.id().target());
            int across = source == null || target == null ? 0 : Math.abs(column[source] - column[target]);
            int down = source == null || target == null ? 0 : Math.abs(row[source] - row[target]);
            if (source != null && Math.min(across, down) == 0 && across + down > 1) {
                var from =
                        Objects.requireNonNull(centres.get(link.id().source())).at();
                var to = Objects.requireNonNull(centres.get(link.id().target())).at();
                int aside = (down == 0 ? heights[row[source]] : widths[column[source]]) / 2 + GAP / 4;
                routes.put(
                        link.id(),
                        new Layout.Route(List.of(from.towards(to, GAP, aside), to.towards(from, GAP, -aside)), null));
            }
        }
        return routes;
    }

    private void fillCells() {
        var blocks = new LinkedHashMap<Id.Shape, List<Integer>>();
        var rest = new ArrayList<Integer>();
        for (int node : graph.inFlowOrder()) {
            var area = areas.get(graph.ids.get(node));
            (area == null ? rest : blocks.computeIfAbsent(area, _ -> new ArrayList<>())).add(node);
        }
        int left = 0;
        int top = 0;
        for (var block : blocks.values()) {
            int width = Math.min(columns, block.size());
            if (left + width > columns) {
                left = 0;
                top = rows;
            }
            wind(block, left, top, width);
            left += width;
        }
        wind(rest, 0, rows, columns);
    }

    /** Every other row runs backwards, so that a chain has no long arc. */
    private void wind(List<Integer> nodes, int left, int top, int width) {
        for (int i = 0; i < nodes.size(); i++) {
            column[nodes.get(i)] = left + (i / width % 2 == 0 ? i % width : width - 1 - i % width);
            row[nodes.get(i)] = top + i / width;
            rows = Math.max(rows, top + i / width + 1);
        }
    }

    /** Tries each node beside one of its neighbours, in exchange for the node that is there. */
    private void shortenArcs(LayoutProgress progress) {
        var inCell = new int[columns * rows];
        Arrays.fill(inCell, NONE);
        for (int node = 0; node < graph.size(); node++) {
            inCell[row[node] * columns + column[node]] = node;
        }
        var area = graph.ids.stream().map(areas::get).toArray();
        long work = Math.min(MOST_ARCS_MEASURED, 4_000L * graph.arcs) / ROUNDS;
        for (int round = 0; round < ROUNDS && !progress.isCancelled(); round++) {
            progress.reached((double) round / ROUNDS);
            for (long left = work; left > 0; left--) {
                int node = random.nextInt(graph.size());
                var near = graph.neighbours[node];
                int guide = near.length == 0 ? node : near[random.nextInt(near.length)];
                int cell = Math.clamp(row[guide] + random.nextLong(-2, 3), 0, rows - 1) * columns
                        + Math.clamp(column[guide] + random.nextLong(-2, 3), 0, columns - 1);
                int other = inCell[cell];
                if (other != NONE && Objects.equals(area[node], area[other])) {
                    double before = length(node) + length(other);
                    swap(node, other);
                    if (length(node) + length(other) < before - 1e-6) {
                        inCell[cell] = node;
                        inCell[row[other] * columns + column[other]] = other;
                    } else {
                        swap(node, other);
                    }
                    left -= 2L * (near.length + graph.neighbours[other].length);
                }
            }
        }
    }

    private double length(int node) {
        double sum = 0;
        for (int other : graph.neighbours[node]) {
            double across = column[node] - column[other];
            double down = row[node] - row[other];
            sum += Math.sqrt(across * across + down * down);
        }
        return sum;
    }

    private void swap(int one, int other) {
        for (int[] axis : List.of(column, row)) {
            int kept = axis[one];
            axis[one] = axis[other];
            axis[other] = kept;
        }
    }

    private Size room(Id.Shape id) {
        var size = Footprints.aroundCentre(unplaced, Objects.requireNonNull(unplaced.shapes.get(id)));
        var area = areas.get(id);
        var caption = area == null ? new Size(0, 0) : unplaced.labelSize(area, Id.Role.RANKS);
        return new Size(Math.max(size.width(), 2 * caption.width()), size.height() + 2 * caption.height());
    }

    private static int[] middles(int[] sizes) {
        var middles = new int[sizes.length];
        for (int i = 0, start = 0; i < sizes.length; start += sizes[i++] + GAP) {
            middles[i] = start + sizes[i] / 2;
        }
        return middles;
    }
}
