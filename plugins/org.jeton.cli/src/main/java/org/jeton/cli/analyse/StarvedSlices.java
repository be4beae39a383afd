package org.jeton.cli.analyse;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jeton.analysis.board.Range;
import org.jeton.charts.Charts;
import org.jeton.charts.Readiness;
import org.jeton.runtime.BadInputException;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.Units;
import org.jeton.tracelog.run.WorkProgress;
import org.jeton.tracelog.statistics.Statistics;

/** In how many slices of time a rank had a mean of fewer ready firings than a threshold. */
record StarvedSlices(int rank, long slice, double threshold, int slices, long lacking) {
    /** The most slices of all ranks together. */
    private static final int MOST = 10_000_000;

    /** Rounding must not put a mean that equals the threshold below it. */
    private static final double ROUNDING = 1e-9;

    /** The last slice ends with the run, or with a ready count that the trace records. */
    static List<StarvedSlices> of(
            Statistics statistics, long slice, Optional<Double> threshold, WorkProgress progress) {
        Run run = statistics.run();
        long end = run.trace().isPresent()
                ? run.makespan()
                : run.series().stream()
                        .filter(series -> series.name().equals(Readiness.READY) && series.count() > 0)
                        .mapToLong(series -> series.time(series.count() - 1))
                        .max()
                        .orElse(run.makespan());
        if (end / slice > MOST / run.ranks()) {
            throw new BadInputException("--slice makes more than the limit of " + Units.count(MOST)
                    + " slices on all ranks together; choose a longer one");
        }
        int whole = (int) (end / slice);
        Readiness readiness = new Charts(statistics).readiness(progress);
        double[][] means = means(readiness, run, 0, whole * slice, whole);
        double[][] rest = means(readiness, run, whole * slice, end, end % slice == 0 ? 0 : 1);
        return statistics.ranks().stream()
                .map(rank -> {
                    double least = threshold.orElse((double) rank.workers());
                    double[] own = means[rank.rank()];
                    double[] last = rest[rank.rank()];
                    return new StarvedSlices(
                            rank.rank(),
                            slice,
                            least,
                            own.length + last.length,
                            below(own, least) + below(last, least));
                })
                .toList();
    }

    private static double[][] means(Readiness readiness, Run run, long from, long to, int count) {
        return count == 0
                ? new double[run.ranks()][0]
                : readiness.readyCounts(new Range(from, to), count, Integer.MAX_VALUE);
    }

    private static long below(double[] means, double least) {
        return Arrays.stream(means).filter(mean -> mean < least - ROUNDING).count();
    }

    String text() {
        return "Rank " + rank + " lacks ready work in " + Units.count(lacking) + " of " + Units.count(slices, "slice")
                + " of " + Units.time((double) slice) + ", with a mean of fewer than " + Units.number(threshold)
                + " ready.";
    }
}
