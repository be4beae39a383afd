package org.jeton.charts;

import static org.jeton.charts.ChartBuilder.LEFT;
import static org.jeton.charts.ChartBuilder.TOP;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.IntPredicate;
import org.jeton.analysis.board.Option;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.Subject;
import org.jeton.graphics.Mark;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Units;

/** How many firings took how long, stacked by transition. */
final class Histogram {
    private static final double BIN = 14;

    private Histogram() {}

    static void draw(FiringChart chart) {
        Firings firings = chart.run.firings();
        boolean log = chart.is(Option.SCALE, "log");
        FiringSample sample = new FiringSample();
        DoubleSummaryStatistics durations = new DoubleSummaryStatistics();
        var _ = chart.sample((firing, weight) -> {
            if (chart.run.isMeasured(firing)) {
                sample.accept(firing, weight);
                durations.accept((double) Math.max(log ? 1 : 0, firings.duration(firing)));
            }
        });
        chart.unit("firings");
        if (sample.size() == 0) {
            chart.explain("Nothing was measured here.");
            return;
        }
        Extent extent = chart.span(durations.getMin(), durations.getMax(), 0);
        Axis across = Axis.around(extent.low(), extent.high(), LEFT, chart.right, log);
        int bins = Math.max(1, (int) (chart.width / BIN));
        double each = chart.width / bins;
        Colouring colouring = chart.charts.colouring("transition");
        int classes = colouring.classes().size();
        IntPredicate highlight = chart.highlight();
        // In each bin the selected firings' classes, and then the others'.
        double[][] counts = new double[bins][2 * classes];
        sample.forEach((firing, weight) -> {
            int bin = Math.clamp((long) ((across.at((double) firings.duration(firing)) - LEFT) / each), 0, bins - 1);
            counts[bin][colouring.classOf(firing) + (highlight.test(firing) ? 0 : classes)] += weight;
        });
        double most = Arrays.stream(counts)
                .mapToDouble(bin -> Arrays.stream(bin).sum())
                .max()
                .orElse(1);
        Axis up = Axis.around(0, chart.span(extent.low(), extent.high(), most).most(), chart.bottom, TOP, false);
        chart.upInWholeNumbers(up);
        chart.across(chart.frame, across, across.ticks(80, true));
        boolean[] seen = new boolean[classes];
        for (int bin = 0; bin < bins; bin++) {
            double x = LEFT + bin * each;
            double y = chart.bottom;
            double total = Arrays.stream(counts[bin]).sum();
            for (int index = 0; index < 2 * classes; index++) {
                double count = counts[bin][index];
                if (count > 0) {
                    seen[index % classes] = true;
                    // A lone outlier must still show.
                    double height = Math.max(2, chart.bottom - up.at(total)) * count / total;
                    int colour = colouring.colour(index % classes, chart.palette);
                    Hit hit = hit(colouring.classes().get(index % classes), count, between(across, x, x + each));
                    y -= height;
                    chart.data.add(new Mark.Rect(
                            x, y, each - 1, height, chart.palette.faded(colour, index < classes ? 1 : 0.2), hit));
                }
            }
        }
        chart.legend(colouring, seen);
        chart.lasso = (x, _, toX, _) -> Selection.of(between(across, x, toX));
    }

    private static Subject between(Axis across, double x, double toX) {
        return Subject.between(Subject.Type.DURATION, (long) Math.ceil(across.valueAt(x)), (long) across.valueAt(toX));
    }

    private static Hit hit(Colouring.Entry entry, double count, Subject durations) {
        Subject transition = entry.subject();
        return Hit.of(
                () -> entry.label() + ": " + Units.count(Math.round(count), "firing") + "\n" + durations.label(),
                () -> new Selection(transition == null ? List.of(durations) : List.of(transition, durations)));
    }
}
