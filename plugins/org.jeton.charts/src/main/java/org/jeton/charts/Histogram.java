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

    static void draw(FiringChart sheet) {
        Firings firings = sheet.run.firings();
        boolean log = sheet.is(Option.SCALE, "log");
        Sample sample = new Sample();
        DoubleSummaryStatistics durations = new DoubleSummaryStatistics();
        var _ = sheet.sample((firing, weight) -> {
            if (sheet.charts.isMeasured(firing)) {
                sample.accept(firing, weight);
                durations.accept((double) Math.max(log ? 1 : 0, firings.duration(firing)));
            }
        });
        sheet.unit("firings");
        if (sample.size() == 0) {
            sheet.explain("Nothing was measured here.");
            return;
        }
        Extent extent = sheet.span(durations.getMin(), durations.getMax(), 0);
        Axis across = Axis.around(extent.low(), extent.high(), LEFT, sheet.right, log);
        int bins = Math.max(1, (int) (sheet.width / BIN));
        double each = sheet.width / bins;
        Colouring colouring = sheet.charts.colouring("transition");
        int classes = colouring.classes().size();
        IntPredicate highlight = sheet.highlight();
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
        Axis up = Axis.around(0, sheet.span(extent.low(), extent.high(), most).most(), sheet.bottom, TOP, false);
        sheet.upInWholeNumbers(up);
        sheet.across(sheet.frame, across, across.ticks(80, true));
        boolean[] seen = new boolean[classes];
        for (int bin = 0; bin < bins; bin++) {
            double x = LEFT + bin * each;
            double y = sheet.bottom;
            double total = Arrays.stream(counts[bin]).sum();
            for (int index = 0; index < 2 * classes; index++) {
                double count = counts[bin][index];
                if (count > 0) {
                    seen[index % classes] = true;
                    // A lone outlier must still show.
                    double height = Math.max(2, sheet.bottom - up.at(total)) * count / total;
                    int colour = colouring.colour(index % classes, sheet.palette);
                    Hit hit = hit(colouring.classes().get(index % classes), count, between(across, x, x + each));
                    y -= height;
                    sheet.data.add(new Mark.Rect(
                            x, y, each - 1, height, sheet.palette.faded(colour, index < classes ? 1 : 0.2), hit));
                }
            }
        }
        sheet.legend(colouring, seen);
        sheet.lasso = (x, _, toX, _) -> Selection.of(between(across, x, toX));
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
