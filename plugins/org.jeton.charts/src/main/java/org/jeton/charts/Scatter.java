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

    private final FiringChart sheet;
    private final Run run;
    private final Firings firings;
    private final Kind kind;
    private final @Nullable FiringValues values;
    private final Points points = new Points();

    /** For each point, its firing and its dependency. */
    private long[] sources = new long[256];

    private Scatter(FiringChart sheet, @Nullable FiringValues values) {
        this.sheet = sheet;
        this.values = values;
        run = sheet.run;
        firings = run.firings();
        kind = sheet.request.view().kind();
    }

    static void drawTimes(FiringChart sheet) {
        sheet.unit(sheet.request.view().kind() == Kind.DELAYS ? "delay" : "duration");
        new Scatter(sheet, null).drawFirings();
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

    static void drawValues(FiringChart sheet) {
        List<String> names = valueNames(sheet.run);
        if (names.isEmpty()) {
            sheet.drawTimeAxis();
            sheet.explain("No numbers were traced. A label records them: trace t { best = x; }");
            return;
        }
        String wanted = sheet.request.view().get(Option.VALUE);
        String name = names.contains(wanted) ? wanted : names.getFirst();
        sheet.unit(name);
        FiringValues values = sheet.run.values().get(name);
        if (values != null) {
            new Scatter(sheet, values).drawFirings();
            return;
        }
        int[] ranks = sheet.scope.ranks();
        boolean everyRank = sheet.scope.workerCount() == sheet.scope.workers.length;
        List<Series> series = sheet.run.series().stream()
                .filter(one -> one.role() != Series.Role.TOKENS && nameOf(one).equals(name))
                .filter(one -> everyRank || one.rank() < 0 || Arrays.binarySearch(ranks, one.rank()) >= 0)
                .toList();
        if (!series.isEmpty() && series.getFirst().role() == Series.Role.VARIABLE) {
            Curves.draw(sheet, series, Series::owner, _ -> null);
        } else {
            new Scatter(sheet, null).drawLabels(name, series);
        }
    }

    private void drawFirings() {
        Colouring colouring = sheet.charts.colouring(sheet.request.view().get(Option.COLOUR));
        boolean[] seen = new boolean[colouring.classes().size()];
        IntPredicate highlight = sheet.highlight();
        Sample sample = Sample.of(sheet);
        // The faded ones come first, to lie below.
        for (boolean bright : new boolean[] {false, true}) {
            sample.forEach((firing, _) -> {
                if (highlight.test(firing) == bright) {
                    int index = colouring.classOf(firing);
                    int colour = colouring.colour(index, sheet.palette);
                    seen[index] |= add(firing, bright ? colour : sheet.palette.faded(colour, 0.2));
                }
            });
        }
        int plain = points.size();
        sheet.selected(firing -> add(firing, colouring.colourOf(firing, sheet.palette)));
        Axis up = drawPoints(point -> new FiringHit(run, Column.high(sources[point]), (int) sources[point]));
        for (int point = plain; point < points.size(); point++) {
            double x = sheet.x(points.time(point));
            Mark.Rect ring = new Mark.Rect(x - 5, up.at(points.value(point)) - 5, 10, 10, Mark.CLEAR, null);
            sheet.data.add(new Mark.Plate(ring, 5, sheet.palette.ink(Ink.TEXT), 1.5));
        }
        sheet.legend(colouring, seen);
        if (values == null) {
            Subject.Type type = kind == Kind.DELAYS ? Subject.Type.DELAY : Subject.Type.DURATION;
            sheet.lasso = (x, y, toX, toY) -> Selection.of(
                    Subject.between(type, (long) up.valueAt(toY), (long) up.valueAt(y)), sheet.times(x, toX));
        }
    }

    /** Tells whether the firing has given a point. */
    private boolean add(int firing, int colour) {
        int before = points.size();
        long start = firings.start(firing);
        if (start < sheet.range.from()) {
            return false;
        }
        if (values != null) {
            add(start, values.number(firing), colour, firing, -1);
        } else if (kind == Kind.DELAYS) {
            // A bulk input may have millions.
            int first = firings.firstDependency(firing);
            int end = firings.dependenciesEnd(firing);
            for (int dependency = first; dependency < end; dependency += 1 + (end - first) / 1000) {
                if (sheet.scope.contains(dependency, firing)) {
                    add(start, (double) run.dependencies().delay(dependency, firing), colour, firing, dependency);
                }
            }
        } else if (sheet.charts.isMeasured(firing)) {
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
            int first = series.firstFrom(sheet.range.from());
            int end = series.firstFrom(sheet.range.to() + 1);
            strides.add(1 + (end - first) / Math.max(1, sheet.request.budget() / all.size()));
            int colour = sheet.palette.category(series.rank());
            for (int point = first; point < end; point += strides.getLast()) {
                add(series.time(point), series.value(point), colour, series.rank(), -1);
            }
            sheet.legend("rank " + series.rank(), colour, new Subject(Subject.Type.RANK, "" + series.rank()));
        }
        strides.stream()
                .max(Integer::compare)
                .filter(stride -> stride > 1)
                .ifPresent(stride -> sheet.note("Sampled: one token in up to " + stride + "."));
        var _ = drawPoints(point -> Hit.of(() -> name + " = " + Units.number(points.value(point)) + "\nrank "
                + Column.high(sources[point]) + " at " + Units.time((double) points.time(point))));
    }

    private Axis drawPoints(IntFunction<Hit> hit) {
        boolean log = sheet.is(Option.SCALE, "log");
        Extent extent = sheet.span(points.least(log), points.most(), 0);
        Axis up = Axis.around(extent.low(), extent.high(), sheet.bottom - 3, TOP, log);
        if (points.size() == 0) {
            sheet.explain(kind == Kind.DELAYS ? "No dependencies here." : "Nothing was measured here.");
        } else {
            sheet.up(up, up.ticks(26, kind != Kind.VALUES));
        }
        sheet.drawTimeAxis();
        points.draw(sheet, sheet.time, up, RADIUS, hit);
        return up;
    }
}
