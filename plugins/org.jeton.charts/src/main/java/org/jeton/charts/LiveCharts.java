package org.jeton.charts;

import static org.jeton.charts.ChartBuilder.LEGEND;
import static org.jeton.charts.ChartBuilder.TOP;

import java.util.List;
import org.jeton.analysis.board.Kind;
import org.jeton.analysis.board.Range;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.View;
import org.jeton.graphics.Ink;
import org.jeton.graphics.Mark;
import org.jeton.runtime.counting.Quantity;
import org.jeton.runtime.monitoring.machine.MachineHistory;
import org.jeton.tracelog.run.Units;
import org.jeton.viewer.LiveRun;
import org.jeton.viewer.LiveTasks;

/** Draws a run that is being monitored. */
public final class LiveCharts {
    /** A run's first seconds do not fill the width, so that its scale does not change with each reading. */
    private static final long LEAST_NANOS = 10_000_000_000L;

    private static final int MARGIN = 10;
    private static final int SMALLEST_TILE = 7;
    private static final int LARGEST_TILE = 26;
    private static final int MOST_TILES = 2000;

    /** The room for a chart, and its theme. */
    public record Room(int width, int height, boolean dark) {}

    private LiveCharts() {}

    /** The lines of a quantity; {@code otherwise} stands in their place if there are none. */
    public static Drawing gauges(Quantity quantity, List<MachineHistory.Gauge> gauges, String otherwise, Room room) {
        long from = gauges.stream().mapToLong(gauge -> gauge.times()[0]).min().orElse(0);
        long to = gauges.stream().mapToLong(MachineHistory.Gauge::end).max().orElse(0);
        ChartBuilder chart = emptyChart(new Range(from < LEAST_NANOS ? 0 : from, Math.max(LEAST_NANOS, to)), room);
        if (gauges.isEmpty()) {
            chart.frame.add(chart.label(
                    Mark.Text.fit(quantity.title() + ": " + otherwise, room.width - 2 * MARGIN), MARGIN, LEGEND, 0));
        } else {
            MachineChart.draw(chart, quantity, gauges);
        }
        return chart.finish();
    }

    /** A tile for each task, or for each few where they are too many. Each colour fills its share of a tile. */
    public static Drawing tiles(LiveRun run, Room room) {
        ChartBuilder chart = emptyChart(new Range(0, 1), room);
        int width = Math.max(LARGEST_TILE, room.width - 2 * MARGIN);
        int height = Math.max(LARGEST_TILE, room.height - (int) TOP - MARGIN / 2);
        List<LiveTasks.Tile> tiles =
                run.tiles(Math.min(MOST_TILES, (width / SMALLEST_TILE) * (height / SMALLEST_TILE)));
        long each = tiles.isEmpty() ? 1 : tiles.getFirst().size();
        chart.frame.add(
                new Mark.Text("Tasks", MARGIN, LEGEND, 0, Mark.Text.SIZE + 1, true, chart.palette.ink(Ink.TEXT)));
        if (!run.hasTasks()) {
            chart.explain("No transition names its task. A label does: trace t { task = x; }");
            return chart.finish();
        }
        int[] colours = {
            chart.palette.category(0), chart.palette.category(2), chart.palette.faded(chart.palette.ink(Ink.HINT), 0.6)
        };
        chart.legend(
                Units.count(tiles.stream().mapToLong(LiveTasks.Tile::waiting).sum()) + " waiting", colours[2], null);
        chart.legend(
                Units.count(tiles.stream().mapToLong(LiveTasks.Tile::running).sum()) + " running", colours[1], null);
        chart.legend(Units.count(tiles.stream().mapToLong(LiveTasks.Tile::done).sum()) + " done", colours[0], null);
        if (each > 1) {
            chart.legend("a tile is " + Units.count(each, "task"), Mark.CLEAR, null);
        }
        int side = LARGEST_TILE;
        while (side > SMALLEST_TILE && (width / side) * (height / side) < tiles.size()) {
            side--;
        }
        int columns = width / side;
        for (int i = 0; i < tiles.size(); i++) {
            int row = i / columns;
            double x = MARGIN + i % columns * side;
            drawTile(chart, tiles.get(i), x, TOP + row * side, side - (side > 12 ? 2 : 1), colours);
        }
        return chart.finish();
    }

    private static void drawTile(
            ChartBuilder chart, LiveTasks.Tile tile, double x, double y, double side, int[] colours) {
        chart.frame.add(new Mark.Rect(x, y, side, side, colours[2], Hit.of(() -> describe(tile))));
        // A single running task among a thousand must still be seen.
        double running = tile.running() == 0 ? 0 : Math.max(2, side * (double) tile.running() / (double) tile.size());
        double done = Math.min(side - running, side * (double) tile.done() / (double) tile.size());
        if (done > 0) {
            chart.frame.add(new Mark.Rect(x, y, done, side, colours[0], null));
        }
        if (running > 0) {
            chart.frame.add(new Mark.Rect(x + done, y, running, side, colours[1], null));
        }
    }

    private static String describe(LiveTasks.Tile tile) {
        if (tile.first().isEmpty()) {
            return Units.count(tile.size(), "task") + " waiting, which no label has named yet";
        }
        if (tile.size() > 1) {
            return "Tasks " + tile.first() + " to " + tile.last() + "\n" + tile.waiting() + " waiting, "
                    + tile.running() + " running, " + tile.done() + " done";
        }
        return "Task " + tile.first()
                + (tile.running() > 0 ? " is running" : tile.done() > 0 ? " is done" : " is waiting")
                + (tile.latest().isEmpty() ? "" : "\n" + (tile.running() > 0 ? "in " : "after ") + tile.latest());
    }

    static ChartBuilder emptyChart(Range range, Room room) {
        return new ChartBuilder(
                new ChartRequest(View.of(Kind.MACHINES), range, Selection.ALL, room.width, room.height, room.dark));
    }
}
