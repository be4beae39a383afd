package org.jeton.charts;

import static org.jeton.charts.ChartBuilder.TOP;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jeton.analysis.board.Kind;
import org.jeton.analysis.board.Option;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.Subject;
import org.jeton.graphics.Ink;
import org.jeton.graphics.Mark;
import org.jeton.tracelog.run.Column;
import org.jeton.tracelog.run.FiringValues;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.Series;
import org.jeton.tracelog.run.Units;
import org.jspecify.annotations.Nullable;

/** Durations, delays or traced values against time. */
final class Scatter {
    private static final double RADIUS = 2.5;

    private final FiringChart chart;
    private final Run run;
    private final Firings firings;
    private final Kind kind;
    private final @Nullable FiringValues values;
    private final Points points = new Points();

    /** For each point, its firing and its dependency. */
    private long[] sources = new long[256];

    private Scatter(FiringChart chart, @Nullable FiringValues values) {
        this.chart = chart;
        this.values = values;
        run = chart.run;
        firings = run.firings();
        kind = chart.request.view().kind();
    }

    static void drawTimes(FiringChart chart) {
        chart.unit(chart.request.view().kind() == Kind.DELAYS ? "delay" : "duration");
        new Scatter(chart, null).drawFirings();
    }

    /** The numbers that can be plotted: those of firings, places and variables; the two that only name firings come last. */
    static List<String> valueNames(Run run) {
        List<String> naming = List.of(FiringValues.ITERATION, FiringValues.TASK);
        Stream<String> ofFirings = run.values().keySet().stream()
                .filter(name -> Objects.requireNonNull(run.values().get(name)).isNumeric());
        Stream<String> ofSeries = run.trace()
                .map(trace -> trace.header().outline().places().stream()
                        .flatMap(place -> place.values().stream().map(name -> place.name() + "." + name)))
                .orElseGet(() -> run.series().stream()
                        .map(Scatter::nameOf)
                        .sorted(Comparator.comparing(name -> !name.equals(Readiness.READY))));
        // Another tool's variables tell more than the fields of its tasks.
        return (run.trace().isPresent() ? Stream.concat(ofFirings, ofSeries) : Stream.concat(ofSeries, ofFirings))
                .distinct()
                .sorted(Comparator.comparingInt(naming::indexOf))
                .toList();
    }

    private static String nameOf(Series series) {
        return series.role() == Series.Role.LABEL ? series.owner() + "." + series.name() : series.name();
    }

    static void drawValues(FiringChart chart) {
        List<String> names = valueNames(chart.run);
        if (names.isEmpty()) {
            chart.drawTimeAxis();
            chart.explain("No numbers were traced. A label records them: trace t { best = x; }");
            return;
        }
        String wanted = chart.request.view().get(Option.VALUE);
        String name = names.contains(wanted) ? wanted : names.getFirst();
        chart.unit(name);
        FiringValues values = chart.run.values().get(name);
        if (values != null) {
            new Scatter(chart, values).drawFirings();
            return;
        }
        int[] ranks = chart.scope.ranks();
        boolean everyRank = chart.scope.workerCount() == chart.scope.workers.length;
        List<Series> series = chart.run.series().stream()
                .filter(one -> one.role() != Series.Role.TOKENS && nameOf(one).equals(name))
                .filter(one -> everyRank || one.rank() < 0 || Arrays.binarySearch(ranks, one.rank()) >= 0)
                .toList();
        if (!series.isEmpty() && series.getFirst().role() == Series.Role.VARIABLE) {
            Curves.draw(chart, series, Series::owner, _ -> null);
        } else {
            new Scatter(chart, null).drawLabels(name, series);
        }
    }

    private void drawFirings() {
        Colouring colouring = chart.charts.colouring(chart.request.view().get(Option.COLOUR));
        boolean[] seen = new boolean[colouring.classes().size()];
        IntPredicate highlight = chart.highlight();
        FiringSample sample = FiringSample.of(chart);
        // The faded ones come first, to lie below.
        for (boolean bright : new boolean[] {false, true}) {
            sample.forEach((firing, _) -> {
                if (highlight.test(firing) == bright) {
                    int index = colouring.classOf(firing);
                    int colour = colouring.colour(index, chart.palette);
                    seen[index] |= add(firing, bright ? colour : chart.palette.faded(colour, 0.2));
                }
            });
        }
        int plain = points.size();
        chart.selected(firing -> add(firing, colouring.colourOf(firing, chart.palette)));
        Axis up = drawPoints(point -> new FiringHit(run, Column.high(sources[point]), (int) sources[point]));
        for (int point = plain; point < points.size(); point++) {
            double x = chart.x(points.time(point));
            Mark.Rect ring = new Mark.Rect(x - 5, up.at(points.value(point)) - 5, 10, 10, Mark.CLEAR, null);
            chart.data.add(new Mark.Plate(ring, 5, chart.palette.ink(Ink.TEXT), 1.5));
        }
        chart.legend(colouring, seen);
        if (values == null) {
            Subject.Type type = kind == Kind.DELAYS ? Subject.Type.DELAY : Subject.Type.DURATION;
            chart.lasso = (x, y, toX, toY) -> Selection.of(
                    Subject.between(type, (long) up.valueAt(toY), (long) up.valueAt(y)), chart.times(x, toX));
        }
    }

    /** Tells whether the firing has given a point. */
    private boolean add(int firing, int colour) {
        int before = points.size();
        long start = firings.start(firing);
        if (start < chart.range.from()) {
            return false;
        }
        if (values != null) {
            add(start, values.number(firing), colour, firing, -1);
        } else if (kind == Kind.DELAYS) {
            // A bulk input may have millions.
            int first = firings.firstDependency(firing);
            int end = firings.dependenciesEnd(firing);
            for (int dependency = first; dependency < end; dependency += 1 + (end - first) / 1000) {
                if (chart.scope.contains(dependency, firing)) {
                    add(start, (double) run.dependencies().delay(dependency, firing), colour, firing, dependency);
                }
            }
        } else if (chart.run.isMeasured(firing)) {
            add(start, (double) firings.duration(firing), colour, firing, -1);
        }
        return points.size() > before;
    }

    private void add(long time, double value, int colour, int source, int detail) {
        if (Double.isFinite(value)) {
            if (points.size() == sources.length) {
                sources = Arrays.copyOf(sources, 2 * sources.length);
            }
            sources[points.size()] = Column.pair(source, detail);
            points.add(time, value, colour);
        }
    }

    private void drawLabels(String name, List<Series> all) {
        List<Integer> strides = new ArrayList<>();
        for (Series series : all) {
            int first = series.firstFrom(chart.range.from());
            int end = series.firstFrom(chart.range.to() + 1);
            strides.add(1 + (end - first) / Math.max(1, chart.request.budget() / all.size()));
            int colour = chart.palette.category(series.rank());
            for (int point = first; point < end; point += strides.getLast()) {
                add(series.time(point), series.value(point), colour, series.rank(), -1);
            }
            chart.legend("rank " + series.rank(), colour, new Subject(Subject.Type.RANK, "" + series.rank()));
        }
        strides.stream()
                .max(Integer::compare)
                .filter(stride -> stride > 1)
                .ifPresent(stride -> chart.note("Sampled: one token in up to " + stride + "."));
        var _ = drawPoints(point -> Hit.of(() -> name + " = " + Units.number(points.value(point)) + "\nrank "
                + Column.high(sources[point]) + " at " + Units.time((double) points.time(point))));
    }

    private Axis drawPoints(IntFunction<Hit> hit) {
        boolean log = chart.is(Option.SCALE, "log");
        Extent extent = chart.span(points.least(log), points.most(), 0);
        Axis up = Axis.around(extent.low(), extent.high(), chart.bottom - 3, TOP, log);
        if (points.size() == 0) {
            chart.explain(kind == Kind.DELAYS ? "No dependencies here." : "Nothing was measured here.");
        } else {
            chart.up(up, up.ticks(26, kind != Kind.VALUES));
        }
        chart.drawTimeAxis();
        points.draw(chart, chart.time, up, RADIUS, hit);
        return up;
    }
}
