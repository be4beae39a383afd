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

    static void drawTokens(FiringChart sheet) {
        List<Series> counts = sheet.run.series().stream()
                .filter(series -> series.role() == Series.Role.TOKENS)
                .toList();
        List<Series> shown = Arrays.stream(SelectedFirings.indexes(sheet.scope.places))
                .filter(place -> place < counts.size() && isTouched(sheet, place))
                .boxed()
                .sorted(Comparator.comparingDouble(
                        place -> -sheet.run.places().get(place).mean()))
                .map(counts::get)
                .toList();
        sheet.unit("tokens");
        if (counts.isEmpty()) {
            sheet.drawTimeAxis();
            sheet.explain("This trace has no places.");
            return;
        }
        if (sheet.scope.workerCount() < sheet.scope.workers.length) {
            sheet.note("The counts are of all ranks together.");
        }
        draw(sheet, shown, Series::name, series -> new Subject(Subject.Type.PLACE, series.owner()));
    }

    /** Whether one of the view's transitions uses the place, if the view names some. */
    private static boolean isTouched(FiringChart sheet, int place) {
        int[] transitions = SelectedFirings.indexes(sheet.scope.transitions);
        return transitions.length == sheet.scope.transitions.length
                || SelectedFirings.indexes(sheet.scope.places).length < sheet.scope.places.length
                || Arrays.stream(transitions)
                        .anyMatch(
                                one -> sheet.run.transitions().get(one).inputs().contains(place));
    }

    /** The first of them, as far as there are colours. */
    static void draw(
            FiringChart sheet,
            List<Series> all,
            Function<Series, String> name,
            Function<Series, @Nullable Subject> subject) {
        List<Series> shown = all.subList(0, Math.min(all.size(), ChartPalette.DISTINCT));
        if (shown.size() < all.size()) {
            sheet.note("Of " + all.size() + " lines the first " + shown.size()
                    + " are shown; narrow the view for others.");
        }
        Slices slices = new Slices(sheet.range, (int) (sheet.width * Math.min(4, sheet.request.detail()) / 1.5) + 1, 0);
        List<double[]> means = new ArrayList<>();
        shown.forEach(series -> means.add(means(series, slices)));
        boolean log = sheet.is(Option.SCALE, "log");
        var numbers = means.stream().flatMapToDouble(Arrays::stream).summaryStatistics();
        Extent extent = sheet.span(Math.min(0, numbers.getMin()), numbers.getMax(), 0);
        Axis up = Axis.around(extent.low(), extent.high(), sheet.bottom - 1, TOP, log);
        sheet.up(up, up.ticks(24, false));
        sheet.drawTimeAxis();
        List<Subject> selected = sheet.request.selection().subjects(Subject.Type.PLACE);
        for (int i = 0; i < shown.size(); i++) {
            Subject own = subject.apply(shown.get(i));
            double strength = selected.isEmpty() || (own != null && selected.contains(own)) ? 1 : 0.25;
            int colour = sheet.palette.category(i);
            sheet.data.add(new Mark.Line(
                    StackedChart.steps(sheet, up, means.get(i)), sheet.palette.faded(colour, strength), 1.5));
            sheet.legend(name.apply(shown.get(i)), colour, own);
        }
        StackedChart.addTips(sheet, slices, shown.stream().map(name).toList(), means, Units::number);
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
