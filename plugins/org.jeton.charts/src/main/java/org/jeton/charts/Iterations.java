package org.jeton.charts;

import static org.jeton.charts.ChartBuilder.LEFT;
import static org.jeton.charts.ChartBuilder.TOP;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jeton.analysis.board.Option;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.Subject;
import org.jeton.graphics.Ink;
import org.jeton.graphics.Mark;
import org.jeton.tracelog.run.FiringValues;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Units;
import org.jeton.tracelog.run.WorkProgress;

/** The iteration chart, above the panels of lacking work and of starvation. All three share their slices. */
final class Iterations {
    private static final double SLICE = 6;
    private static final double HEADING = 20;
    private static final double THINNEST_ROW = 5;

    /** The ranks of the panels; of more, evenly chosen ones. */
    private static final int MOST_RANKS = 32;

    private final FiringChart chart;
    private final int count;
    private final int[] ranks;
    private final double panel;
    private final double chartEnd;

    private Iterations(FiringChart chart) {
        this.chart = chart;
        count = Math.max(1, (int) (chart.width * Math.min(2, chart.request.detail()) / SLICE));
        int[] all = chart.charts.knowsReadiness() ? chart.scope.ranks() : new int[0];
        int shown = Math.min(all.length, MOST_RANKS);
        ranks = IntStream.range(0, shown).map(i -> all[i * all.length / shown]).toArray();
        if (shown < all.length) {
            chart.note("The panels show " + shown + " of " + all.length + " ranks.");
        }
        panel = Math.min(panelHeight(shown), chart.height / 5);
        chartEnd = Math.max(TOP + 1, chart.bottom - (shown == 0 ? 0 : 2 * (panel + HEADING)));
    }

    static double panelHeight(int ranks) {
        return Math.clamp(14L * ranks, 14, 80);
    }

    static void draw(FiringChart chart) {
        Iterations iterations = new Iterations(chart);
        chart.drawTimeAxis();
        chart.unit("iteration");
        iterations.drawIterations();
        if (iterations.ranks.length > 0) {
            iterations.drawPanels();
        }
    }

    /**
     * For each row, class and slice, the overlap of those firings with the slice, over the workers' time in it. The last
     * row is of the firings without an iteration, so that a slice's cells sum to its utilisation.
     */
    static Slices cells(FiringChart chart, FiringSample sample, int count, double[] rowStarts) {
        Firings firings = chart.run.firings();
        FiringValues values = chart.run.values().get(FiringValues.ITERATION);
        Colouring colouring = chart.charts.colouring("transition");
        int classes = colouring.classes().size();
        double workers = Math.max(1, chart.scope.workerCount());
        Slices slices = new Slices(chart.range, count, (rowStarts.length + 1) * classes);
        sample.forEach((firing, weight) -> {
            double iteration = values == null ? Double.NaN : values.number(firing);
            int found = Arrays.binarySearch(rowStarts, iteration);
            int row = Double.isNaN(iteration) ? rowStarts.length : found < 0 ? Math.max(0, -found - 2) : found;
            slices.addWork(row * classes + colouring.classOf(firing), firings, firing, weight / workers);
        });
        return slices;
    }

    /** The first iteration of each row; where there are too many, several share one. */
    private double[] rowStarts(FiringSample sample) {
        FiringValues values = chart.run.values().get(FiringValues.ITERATION);
        var found = DoubleStream.builder();
        double[] last = {Double.NaN};
        sample.forEach((firing, _) -> {
            double iteration = values == null ? Double.NaN : values.number(firing);
            if (!Double.isNaN(iteration) && iteration != last[0]) {
                found.accept(iteration);
                last[0] = iteration;
            }
        });
        double[] sorted = found.build().toArray();
        Arrays.sort(sorted);
        double[] all = IntStream.range(0, sorted.length)
                .filter(i -> i == 0 || sorted[i] != sorted[i - 1])
                .mapToDouble(i -> sorted[i])
                .toArray();
        int each = (int) Math.ceil(all.length / Math.max(1, (chartEnd - TOP) / THINNEST_ROW - 1));
        if (each > 1) {
            chart.note("A row holds several iterations.");
        }
        return IntStream.range(0, all.length)
                .filter(i -> i % each == 0)
                .mapToDouble(i -> all[i])
                .toArray();
    }

    private void drawIterations() {
        FiringSample sample = FiringSample.of(chart);
        double[] starts = rowStarts(sample);
        Slices slices = cells(chart, sample, count, starts);
        Colouring colouring = chart.charts.colouring("transition");
        int classes = colouring.classes().size();
        boolean rest = starts.length == 0
                || IntStream.range(0, classes).anyMatch(index -> slices.has(starts.length * classes + index));
        int rows = starts.length + (rest ? 1 : 0);
        if (!chart.run.values().containsKey(FiringValues.ITERATION)) {
            chart.note("No firing has an iteration."
                    + (chart.run.trace().isPresent() ? " A label gives it one: trace t { iteration = k; }" : ""));
        }
        IntFunction<String> name = row -> row == starts.length ? "none" : Units.number(starts[row]);
        chart.nameRows(rows, TOP, chartEnd, name, _ -> Selection.ALL);
        double each = (chartEnd - TOP) / rows;
        boolean[] seen = new boolean[classes];
        List<double[]> cells =
                IntStream.range(0, rows * classes).mapToObj(slices::means).toList();
        // The row of firings without an iteration may be cut, or it would flatten the others.
        double tallest = chart.span(0, 0, tallest(cells.subList(0, Math.max(1, starts.length) * classes), classes))
                .most();
        if (tallest < 1) {
            chart.note("A full row is " + Units.percent(tallest) + " of the workers.");
        }
        for (int row = 0; row < rows; row++) {
            double floor = TOP + (row + 1) * each;
            List<double[]> layers = cells.subList(row * classes, (row + 1) * classes);
            chart.frame.add(new Mark.Rect(LEFT, floor, chart.width, 1, chart.palette.grid(), null));
            boolean[] drawn =
                    StackedChart.stack(chart, new Axis(0, tallest, floor, floor - each, false), colouring, layers);
            for (int index = 0; index < classes; index++) {
                seen[index] |= drawn[index];
            }
            addTips("Iteration " + name.apply(row), colouring, layers, floor - each, each);
        }
        chart.legend(colouring, seen);
    }

    /** The highest stack, rounded up to a whole percent. */
    private double tallest(List<double[]> cells, int classes) {
        double tallest = 0.01;
        for (int first = 0; first < cells.size(); first += classes) {
            for (int slice = 0; slice < count; slice++) {
                double stack = 0;
                for (int index = 0; index < classes; index++) {
                    stack += cells.get(first + index)[slice];
                }
                tallest = Math.max(tallest, stack);
            }
        }
        return Math.min(1, Math.ceil(100 * tallest) / 100);
    }

    private void addTips(String row, Colouring colouring, List<double[]> layers, double y, double height) {
        for (int slice = 0; slice < count; slice++) {
            int own = slice;
            double total = 0;
            for (double[] layer : layers) {
                total += layer[slice];
            }
            if (total > 1e-9) {
                Hit hit = Hit.of(() -> IntStream.range(0, layers.size())
                        .filter(index -> layers.get(index)[own] > 1e-9)
                        .mapToObj(index -> "\n" + colouring.classes().get(index).label() + ": "
                                + Units.percent(layers.get(index)[own]))
                        .reduce(row, String::concat));
                chart.data.add(cell(slice, y, height, Mark.CLEAR, hit));
            }
        }
    }

    private Mark.Rect cell(int slice, double y, double height, int colour, Hit hit) {
        return new Mark.Rect(LEFT + chart.width * slice / count, y, chart.width / count, height, colour, hit);
    }

    private void drawPanels() {
        Readiness readiness = chart.charts.readiness(WorkProgress.NONE);
        double[][] ready = readiness.readyCounts(chart.range, count, chart.request.budget() / 2);
        String choice = chart.request.view().get(Option.THRESHOLD);
        boolean fixed = choice.matches("\\d+(\\.\\d+)?");
        double lackTop =
                heading("Lack of ready work: fewer ready than " + (fixed ? choice : "the rank has workers"), chartEnd);
        double starvedTop = heading("Starvation: workers idle while nothing is ready", lackTop + panel);
        double each = panel / ranks.length;
        double gap = each > 6 ? 2 : 0;
        for (int row = 0; row < ranks.length; row++) {
            int rank = ranks[row];
            int workers = chart.charts.statistics().ranks().get(rank).workers();
            double[] starving = readiness.starvingWorkers(rank, chart.range, count);
            // A run that is shown beside a longer one lacks nothing after its end.
            double end = (chart.x(chart.run.makespan()) - LEFT) / chart.width * count;
            for (int slice = 0; slice < Math.min(count, end); slice++) {
                double mean = ready[rank][slice];
                double share = starving[slice] / workers;
                if (mean < (fixed ? Double.parseDouble(choice) : workers) - 1e-9) {
                    Hit hit = Hit.of(() -> "Rank " + rank + ": " + Units.number(mean) + " ready");
                    chart.data.add(cell(slice, lackTop + row * each, each - gap, chart.palette.heat(0.6), hit));
                }
                if (share >= 0.005) {
                    Hit hit = Hit.of(() -> "Rank " + rank + ": " + Units.percent(share) + " starved");
                    int colour =
                            chart.palette.faded(chart.palette.ink(Ink.ERROR), Math.ceil(8 * Math.min(1, share)) / 8);
                    chart.data.add(cell(slice, starvedTop + row * each, each - gap, colour, hit));
                }
            }
        }
    }

    /** Gives the top of the panel below it. */
    private double heading(String text, double y) {
        chart.frame.add(chart.text(Mark.Text.fit(text, chart.width), LEFT + 3, y + 11, 0));
        chart.nameRows(
                ranks.length,
                y + HEADING,
                y + HEADING + panel,
                row -> "rank " + ranks[row],
                row -> Selection.of(new Subject(Subject.Type.RANK, "" + ranks[row])));
        return y + HEADING;
    }
}
