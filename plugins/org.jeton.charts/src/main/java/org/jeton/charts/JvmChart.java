package org.jeton.charts;

import static org.jeton.charts.ChartBuilder.LEFT;
import static org.jeton.charts.ChartBuilder.TOP;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.Subject;
import org.jeton.graphics.Ink;
import org.jeton.graphics.Mark;
import org.jeton.runtime.trace.JvmActivity;
import org.jeton.runtime.trace.ProcessUsage;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.Units;

/** A row for each JVM of a run, with its pauses for garbage collection above its longer compilations. */
final class JvmChart {
    private JvmChart() {}

    /** Their first ranks. */
    static int[] processes(Run run) {
        return IntStream.concat(IntStream.of(0), run.usage().stream().mapToInt(ProcessUsage::firstRank))
                .distinct()
                .sorted()
                .toArray();
    }

    static void draw(FiringChart chart) {
        int[] processes = processes(chart.run);
        chart.unit("JVM of rank");
        chart.drawTimeAxis();
        chart.nameRows(
                processes.length,
                TOP,
                chart.bottom,
                row -> processes.length == 1 && chart.run.ranks() > 1 ? "all" : String.valueOf(processes[row]),
                _ -> Selection.ALL);
        int[] colours = {chart.palette.ink(Ink.ERROR), chart.palette.category(11)};
        chart.legend("garbage collection", colours[0], null);
        chart.legend("compilation", colours[1], null);
        double lane = chart.height / processes.length / 2;
        // Where each lane is painted up to; what a pixel already shows is left out.
        double[] painted = new double[2 * processes.length];
        chart.run.profile().activities(chart.range.from(), chart.range.to()).forEach(activity -> {
            int found = Arrays.binarySearch(processes, activity.firstRank());
            int index = 2 * (found < 0 ? -found - 2 : found) + (activity.isPause() ? 0 : 1);
            double x = Math.max(LEFT, chart.x(activity.start()));
            double end = Math.min(chart.right, Math.max(x + 1 / chart.request.detail(), chart.x(activity.end())));
            if (end > painted[index] + 0.5 / chart.request.detail()) {
                painted[index] = end;
                chart.data.add(new Mark.Rect(
                        x, TOP + (index + 0.1) * lane, end - x, 0.8 * lane, colours[index % 2], hit(activity)));
            }
        });
        if (chart.data.isEmpty()) {
            chart.explain("No pauses or long compilations here.");
        }
    }

    private static Hit hit(JvmActivity activity) {
        return Hit.of(
                () -> (activity.isPause() ? "" : "Compiling ") + activity.name() + "\n"
                        + Units.time((double) activity.nanos()) + " from "
                        + Units.time((double) Math.max(0, activity.start())),
                () -> Selection.of(Subject.between(Subject.Type.TIME, Math.max(0, activity.start()), activity.end())));
    }
}
