package org.jeton.charts;

import static org.jeton.charts.ChartBuilder.LEFT;
import static org.jeton.charts.ChartBuilder.LEGEND;
import static org.jeton.charts.ChartBuilder.TOP;

import java.util.Arrays;
import org.jeton.analysis.board.Option;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.Subject;
import org.jeton.graphics.Mark;
import org.jeton.tracelog.run.Packets;
import org.jeton.tracelog.run.Units;

/** What each rank sent to each other in the time range, as a matrix. With many ranks, neighbours share a cell. */
final class Traffic {
    private static final int MOST_CELLS = 64;

    private final FiringChart chart;
    private final int perCell;
    private final int cells;
    private final double[] bytes;
    private final double[] packets;

    private Traffic(FiringChart chart) {
        this.chart = chart;
        perCell = Math.ceilDiv(chart.run.ranks(), MOST_CELLS);
        cells = Math.ceilDiv(chart.run.ranks(), Math.max(1, perCell));
        bytes = new double[cells * cells];
        packets = new double[cells * cells];
    }

    static void draw(FiringChart chart) {
        Traffic traffic = new Traffic(chart);
        traffic.count();
        if (Arrays.stream(traffic.packets).sum() == 0) {
            chart.explain("No packets were sent here.");
        } else {
            traffic.draw();
        }
    }

    private void count() {
        Packets all = chart.run.packets();
        int first = all.firstFrom(chart.range.from());
        long count = all.firstFrom(chart.range.to() + 1) - (long) first;
        // Packets lie in one row of memory, so more of them can be read than of firings.
        long taken = Math.min(count, 4L * chart.request.budget());
        boolean narrowed = !chart.request.view().scope().isEmpty();
        for (long number = 0; number < taken; number++) {
            long from = number * count / taken;
            long stands = (number + 1) * count / taken - from;
            int packet = (int) (first + from + Intervals.among((int) stands, number));
            if (!narrowed || isInScope(all.producer(packet)) || isInScope(all.consumer(packet))) {
                int cell = all.from(packet) / perCell * cells + all.to(packet) / perCell;
                bytes[cell] += (double) stands * (double) all.bytes(packet);
                packets[cell] += (double) stands;
            }
        }
        if (taken < count) {
            chart.note("Sampled: one packet in " + Math.ceilDiv(count, taken) + ".");
        }
    }

    private boolean isInScope(int firing) {
        return firing >= 0 && chart.scope.contains(firing);
    }

    private void draw() {
        boolean byBytes =
                !chart.is(Option.MEASURE, "packets") && Arrays.stream(bytes).sum() > 0;
        double[] shown = byBytes ? bytes : packets;
        double most = chart.span(0, 0, Arrays.stream(shown).max().orElse(1)).most();
        double high = chart.height / cells;
        double wide = Math.min(chart.width / cells, Math.max(high, 96));
        chart.unit("from rank");
        String legend =
                "to rank, across; the most is " + (byBytes ? Units.bytes(most) : Units.count((long) most, "packet"));
        chart.frame.add(chart.label(Mark.Text.fit(legend, chart.width), LEFT, LEGEND, 0));
        chart.nameRows(cells, TOP, chart.bottom, this::name, row -> Selection.of(rank(row)));
        int stride = (int) Math.ceil((Mark.Text.width(name(cells - 1), Mark.Text.SIZE) + 8) / wide);
        for (int column = 0; column < cells; column += stride) {
            chart.frame.add(chart.label(name(column), LEFT + (column + 0.5) * wide, chart.bottom + 13, 0.5));
        }
        chart.frame.add(new Mark.Plate(
                new Mark.Rect(LEFT, TOP, wide * cells, chart.height, Mark.CLEAR, null), 0, chart.palette.grid(), 1));
        double gap = high > 8 ? 1 : 0;
        for (int cell = 0; cell < shown.length; cell++) {
            if (packets[cell] > 0) {
                double x = LEFT + cell % cells * wide;
                double y = TOP + Math.floorDiv(cell, cells) * high;
                int colour = chart.palette.heat(0.15 + 0.85 * shown[cell] / most);
                chart.data.add(new Mark.Rect(x, y, wide - gap, high - gap, colour, hit(cell)));
                String text = byBytes ? Units.bytes(bytes[cell]) : Units.count((long) packets[cell]);
                if (high > 14 && Mark.Text.width(text, Mark.Text.SIZE) < wide) {
                    chart.data.add(chart.text(text, x + wide / 2, y + high / 2, 0.5));
                }
            }
        }
    }

    private String name(int cell) {
        return cell * perCell + (perCell == 1 ? "" : "–" + (Math.min(chart.run.ranks(), (cell + 1) * perCell) - 1));
    }

    private Subject rank(int cell) {
        return new Subject(Subject.Type.RANK, String.valueOf(cell * perCell));
    }

    private Hit hit(int cell) {
        return Hit.of(
                () -> "From rank " + name(cell / cells) + " to rank " + name(cell % cells) + "\n"
                        + Units.count((long) packets[cell], "packet") + ", " + Units.bytes(bytes[cell]),
                () -> Selection.of(rank(cell / cells), rank(cell % cells)));
    }
}
