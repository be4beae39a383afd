package org.jeton.charts;

import static org.jeton.charts.ChartBuilder.TOP;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jeton.analysis.board.Option;
import org.jeton.analysis.board.Subject;
import org.jeton.graphics.Mark;
import org.jeton.tracelog.run.Series;
import org.jeton.tracelog.run.Units;
import org.jspecify.annotations.Nullable;

/** Series as lines over time. Each pixel shows the exact mean of its time. */
final class Curves {
    private Curves() {}

    static void drawTokens(FiringChart chart) {
        List<Series> counts = chart.run.series().stream()
                .filter(series -> series.role() == Series.Role.TOKENS)
                .toList();
        List<Series> shown = Arrays.stream(SelectedFirings.indexes(chart.scope.places))
                .filter(place -> place < counts.size() && isTouched(chart, place))
                .boxed()
                .sorted(Comparator.comparingDouble(
                        place -> -chart.run.places().get(place).mean()))
                .map(counts::get)
                .toList();
        chart.unit("tokens");
        if (counts.isEmpty()) {
            chart.drawTimeAxis();
            chart.explain("This trace has no places.");
            return;
        }
        if (chart.scope.workerCount() < chart.scope.workers.length) {
            chart.note("The counts are of all ranks together.");
        }
        draw(chart, shown, Series::name, series -> new Subject(Subject.Type.PLACE, series.owner()));
    }

    /** Whether one of the view's transitions uses the place, if the view names some. */
    private static boolean isTouched(FiringChart chart, int place) {
        int[] transitions = SelectedFirings.indexes(chart.scope.transitions);
        return transitions.length == chart.scope.transitions.length
                || SelectedFirings.indexes(chart.scope.places).length < chart.scope.places.length
                || Arrays.stream(transitions)
                        .anyMatch(
                                one -> chart.run.transitions().get(one).inputs().contains(place));
    }

    /** The first of them, as far as there are colours. */
    static void draw(
            FiringChart chart,
            List<Series> all,
            Function<Series, String> name,
            Function<Series, @Nullable Subject> subject) {
        List<Series> shown = all.subList(0, Math.min(all.size(), ChartPalette.DISTINCT));
        if (shown.size() < all.size()) {
            chart.note("Of " + all.size() + " lines the first " + shown.size()
                    + " are shown; narrow the view for others.");
        }
        Slices slices = new Slices(chart.range, (int) (chart.width * Math.min(4, chart.request.detail()) / 1.5) + 1, 0);
        List<double[]> means = new ArrayList<>();
        shown.forEach(series -> means.add(means(series, slices)));
        boolean log = chart.is(Option.SCALE, "log");
        var numbers = means.stream().flatMapToDouble(Arrays::stream).summaryStatistics();
        Extent extent = chart.span(Math.min(0, numbers.getMin()), numbers.getMax(), 0);
        Axis up = Axis.around(extent.low(), extent.high(), chart.bottom - 1, TOP, log);
        chart.up(up, up.ticks(24, false));
        chart.drawTimeAxis();
        List<Subject> selected = chart.request.selection().subjects(Subject.Type.PLACE);
        for (int i = 0; i < shown.size(); i++) {
            Subject own = subject.apply(shown.get(i));
            double strength = selected.isEmpty() || (own != null && selected.contains(own)) ? 1 : 0.25;
            int colour = chart.palette.category(i);
            chart.data.add(new Mark.Line(
                    StackedChart.steps(chart, up, means.get(i)), chart.palette.faded(colour, strength), 1.5));
            chart.legend(name.apply(shown.get(i)), colour, own);
        }
        StackedChart.addTips(chart, slices, shown.stream().map(name).toList(), means, Units::number);
    }

    static double[] means(Series series, Slices slices) {
        double[] means = new double[slices.count()];
        double before = series.integral(slices.edge(0));
        for (int slice = 0; slice < means.length; slice++) {
            double after = series.integral(slices.edge(slice + 1));
            means[slice] = (after - before) / (slices.edge(slice + 1) - slices.edge(slice));
            before = after;
        }
        return means;
    }
}
