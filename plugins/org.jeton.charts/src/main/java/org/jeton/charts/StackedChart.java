package org.jeton.charts;

import static org.jeton.charts.ChartBuilder.LEFT;
import static org.jeton.charts.ChartBuilder.TOP;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jeton.analysis.board.Option;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.Subject;
import org.jeton.graphics.Mark;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Units;

/** How many firings are at work over time: as a share of the workers, or stacked by transition. */
final class StackedChart {
    private static final double SLICE = 2;
    private static final double TIP_WIDTH = 8;

    private StackedChart() {}

    static void drawUtilisation(FiringChart chart) {
        Firings firings = chart.run.firings();
        FiringSample sample = FiringSample.of(chart);
        Slices slices = new Slices(chart.range, sliceCount(chart, sample), 1);
        double workers = Math.max(1, chart.scope.workerCount());
        sample.forEach((firing, weight) -> slices.addWork(0, firings, firing, weight / workers));
        double[] busy = slices.means(0);
        // Beside a longer run, the time after this one's end does not count.
        double mean = Math.min(
                1,
                Arrays.stream(busy).average().orElse(0)
                        * (double) chart.range.length()
                        / (double) Math.max(1, Math.min(chart.range.to(), chart.run.makespan()) - chart.range.from()));
        Axis up = new Axis(0, 1, chart.bottom, TOP, false);
        chart.unit("busy");
        chart.up(up, Units::percent);
        chart.drawTimeAxis();
        chart.data.add(band(chart, up, new double[busy.length], busy, chart.palette.category(0)));
        chart.legend(
                "mean " + Units.percent(mean) + " of " + Units.count((long) workers, "worker"),
                chart.palette.category(0),
                null);
        addTips(chart, slices, List.of("busy"), List.of(busy), share -> Units.percent(Math.min(1, share)));
    }

    static void drawConcurrency(FiringChart chart) {
        Firings firings = chart.run.firings();
        Colouring colouring = chart.charts.colouring("transition");
        int classes = colouring.classes().size();
        FiringSample sample = FiringSample.of(chart);
        boolean compressed = chart.is(Option.TIME, "compressed");
        int count = sliceCount(chart, sample);
        Slices slices = compressed
                ? new Slices(eventTimes(chart, sample, count), classes)
                : new Slices(chart.range, count, classes);
        sample.forEach((firing, weight) ->
                slices.add(colouring.classOf(firing), firings.start(firing), firings.end(firing), weight));
        List<double[]> layers = new ArrayList<>();
        double[] total = new double[slices.count()];
        for (int index = 0; index < classes; index++) {
            double[] layer = slices.means(index);
            layers.add(layer);
            Arrays.setAll(total, slice -> total[slice] + layer[slice]);
        }
        // A sample can show more at work than there are workers.
        double most = Math.min(Arrays.stream(total).max().orElse(0), chart.scope.workerCount());
        Axis up = new Axis(0, Math.ceil(chart.span(0, 0, Math.max(1, most)).most() - 1e-6), chart.bottom, TOP, false);
        chart.unit("running");
        chart.upInWholeNumbers(up);
        if (compressed) {
            nameEvents(chart, slices);
        } else {
            chart.drawTimeAxis();
        }
        boolean[] seen = stack(chart, up, colouring, layers);
        chart.legend(colouring, seen);
        if (sample.size() == 0) {
            chart.explain("No firings here.");
        }
        List<String> names =
                colouring.classes().stream().map(Colouring.Entry::label).toList();
        addTips(chart, slices, names, layers, Units::number);
    }

    /** Draws a layer for each class, one upon another, and tells which have any height. */
    static boolean[] stack(FiringChart chart, Axis up, Colouring colouring, List<double[]> layers) {
        boolean[] seen = new boolean[layers.size()];
        List<Subject> selected = chart.request.selection().subjects(Subject.Type.TRANSITION);
        double[] below = new double[layers.isEmpty() ? 0 : layers.getFirst().length];
        for (int index = 0; index < seen.length; index++) {
            double[] layer = layers.get(index);
            seen[index] = Arrays.stream(layer).anyMatch(height -> height > 1e-12);
            if (seen[index]) {
                double[] above = below.clone();
                Arrays.setAll(above, slice -> above[slice] + layer[slice]);
                Subject subject = colouring.classes().get(index).subject();
                double strength = selected.isEmpty() || (subject != null && selected.contains(subject)) ? 1 : 0.2;
                chart.data.add(band(
                        chart,
                        up,
                        below,
                        above,
                        chart.palette.faded(colouring.colour(index, chart.palette), strength)));
                below = above;
            }
        }
        return seen;
    }

    /** Slices of a few pixels, or wider ones that each hold enough of a sample. */
    private static int sliceCount(FiringChart chart, FiringSample sample) {
        int count = (int) (chart.width * Math.min(8, chart.request.detail()) / SLICE);
        return Math.max(1, sample.isThinned() ? Math.min(count, sample.size() / 150) : count);
    }

    /** The range's ends, and between them every start and end; or, of too many, evenly chosen ones. */
    private static double[] eventTimes(FiringChart chart, FiringSample sample, int most) {
        Firings firings = chart.run.firings();
        double[] times;
        if (sample.isThinned()) {
            int first = firings.firstFrom(chart.range.from());
            long count = firings.firstFrom(chart.range.to()) - (long) first;
            times = IntStream.range(0, count == 0 ? 0 : most)
                    .mapToDouble(i -> (double) firings.start(first + (int) (count * i / most)))
                    .toArray();
        } else {
            var events = DoubleStream.builder();
            sample.forEach(
                    (firing, _) -> events.add((double) firings.start(firing)).accept((double) firings.end(firing)));
            times = events.build().sorted().toArray();
        }
        double[] edges = new double[times.length + 2];
        edges[0] = (double) chart.range.from();
        int count = 1;
        for (int i = 0; i < times.length; i += Math.max(1, times.length / (2 * most))) {
            if (times[i] > edges[count - 1] && times[i] < (double) chart.range.to()) {
                edges[count++] = times[i];
            }
        }
        edges[count++] = (double) chart.range.to();
        return Arrays.copyOf(edges, count);
    }

    private static void nameEvents(FiringChart chart, Slices slices) {
        Axis events = new Axis(0, slices.count(), LEFT, chart.right, false);
        DoubleFunction<String> time = event -> Units.time(slices.edge((int) event));
        chart.across(chart.frame, events, Axis.relabelled(events.wholeTicks(100), time));
        chart.note("Time is compressed: each start or end is one step to the right.");
        chart.lasso = (x, _, toX, _) -> Selection.of(Subject.between(
                Subject.Type.TIME, (long) slices.edge(Math.clamp((long) events.valueAt(x), 0, slices.count())), (long)
                        slices.edge(Math.clamp((long) events.valueAt(toX) + 1, 0, slices.count()))));
    }

    /** The area between two step lines across the plot. */
    static Mark.Area band(FiringChart chart, Axis up, double[] below, double[] above, int colour) {
        double[] top = steps(chart, up, above);
        double[] bottom = steps(chart, up, below);
        double[] points = Arrays.copyOf(top, top.length + bottom.length);
        for (int i = 0; i < bottom.length; i += 2) {
            points[points.length - 2 - i] = bottom[i];
            points[points.length - 1 - i] = bottom[i + 1];
        }
        return new Mark.Area(points, colour, Mark.CLEAR);
    }

    /** A line that keeps each height for an equal part of the plot's width. */
    static double[] steps(ChartBuilder chart, Axis up, double[] heights) {
        double[] points = new double[4 * heights.length];
        int size = 0;
        for (int slice = 0; slice < heights.length; slice++) {
            double y = Math.rint(5 * Math.clamp(up.at(heights[slice]), up.end(), up.start())) / 5;
            if (size == 0 || y != points[size - 1]) {
                points[size++] = LEFT + chart.width * slice / heights.length;
                points[size++] = y;
                size += 2;
            }
            points[size - 2] = LEFT + chart.width * (slice + 1) / heights.length;
            points[size - 1] = y;
        }
        return Arrays.copyOf(points, size);
    }

    /** Columns that tell the means of some layers when they are pointed at. */
    static void addTips(
            ChartBuilder chart,
            Slices slices,
            List<String> names,
            List<double[]> layers,
            DoubleFunction<String> shown) {
        int each = (int) Math.ceil(slices.count() * TIP_WIDTH / chart.width / Math.clamp(chart.request.detail(), 1, 2));
        double slice = chart.width / slices.count();
        for (int first = 0; first < slices.count(); first += each) {
            int from = first;
            int to = Math.min(slices.count(), first + each);
            Hit hit = Hit.of(() -> {
                StringBuilder text =
                        new StringBuilder(Units.time(slices.edge(from)) + " to " + Units.time(slices.edge(to)));
                for (int i = 0; i < layers.size(); i++) {
                    double mean =
                            Arrays.stream(layers.get(i), from, to).average().orElse(0);
                    if (Math.abs(mean) > 1e-9 || layers.size() == 1) {
                        text.append('\n').append(names.get(i)).append(": ").append(shown.apply(mean));
                    }
                }
                return text.toString();
            });
            chart.data.add(new Mark.Rect(LEFT + from * slice, TOP, (to - from) * slice, chart.height, Mark.CLEAR, hit));
        }
    }
}
