package org.jeton.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.jeton.analysis.board.Kind;
import org.jeton.analysis.board.Range;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.View;
import org.jeton.charts.ChartRequest;
import org.jeton.charts.Charts;
import org.jeton.graphics.Painter;
import org.jeton.tracelog.load.RunOpener;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.WorkProgress;
import org.jeton.tracelog.statistics.Statistics;

/** Draws and paints every kind of chart at random zooms, and prints the seconds of the slowest drawing. */
public final class ChartTiming {
    private static final int ZOOMS = 40;
    private static final int WIDTH = 1200;

    private ChartTiming() {}

    /** Takes the trace; with a second word, it also lists each kind's first, median and slowest time. */
    public static void main(String[] words) throws IOException {
        long slowest = 0;
        try (Run run = RunOpener.open(Path.of(words[0]), WorkProgress.NONE)) {
            Charts charts = new Charts(Statistics.of(run, WorkProgress.NONE));
            Random random = new Random(1);
            for (Kind kind : Kind.values()) {
                // The first drawing builds what the others use.
                long first = draw(charts, kind, charts.wholeRange());
                long[] times = new long[ZOOMS];
                for (int i = 0; i < ZOOMS; i++) {
                    long length = (long) (run.makespan() / Math.pow(10, 5 * random.nextDouble() * random.nextDouble()));
                    long from = random.nextLong(run.makespan() - length + 1);
                    times[i] = draw(charts, kind, new Range(from, from + length));
                }
                Arrays.sort(times);
                slowest = Math.max(slowest, times[ZOOMS - 1]);
                if (words.length > 1) {
                    System.err.printf(
                            "%s: %.0f, %.0f, %.0f ms%n",
                            kind, first / 1e6, times[ZOOMS / 2] / 1e6, times[ZOOMS - 1] / 1e6);
                }
            }
        }
        System.out.println(slowest / 1e9);
    }

    private static long draw(Charts charts, Kind kind, Range range) {
        long start = System.nanoTime();
        View view = View.of(kind);
        ChartRequest request = new ChartRequest(view, range, Selection.ALL, WIDTH, charts.height(view, WIDTH), false);
        if (Painter.paint(charts.draw(request), 1).getWidth() != WIDTH) {
            throw new IllegalStateException("the picture has another width");
        }
        return System.nanoTime() - start;
    }
}
