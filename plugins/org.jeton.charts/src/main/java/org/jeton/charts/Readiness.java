package org.jeton.charts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.jeton.analysis.board.Range;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.RunWorker;
import org.jeton.tracelog.run.Series;
import org.jeton.tracelog.run.WorkProgress;
import org.jeton.tracelog.statistics.Starvation;

/** For each rank over time: how many firings were ready, and how many workers starved. */
public final class Readiness {
    /** A rank's variable of this name is its ready count, in a trace that records one. */
    public static final String READY = "Ready";

    private final Run run;
    private final Intervals ready;
    private final List<Series> starving = new ArrayList<>();
    private final List<Series> recorded;

    Readiness(Run run, WorkProgress progress) {
        this.run = run;
        Firings firings = run.firings();
        IntPredicate waited = firing -> firings.ready(firing) < firings.start(firing);
        ready = new Intervals(run, Intervals.Span.READY, 0, firings.count(), waited, progress.part(0, 0.3));
        long[] until = new long[run.ranks()];
        for (int rank = 0; rank < until.length; rank++) {
            starving.add(new Series(run.store(), Series.Role.VARIABLE, "", "starving", rank));
        }
        Starvation.sweep(run, progress.part(0.3, 1), (rank, from, to, workers) -> {
            if (until[rank] < from) {
                starving.get(rank).add(until[rank], 0);
            }
            starving.get(rank).add(from, workers);
            until[rank] = to;
        });
        starving.forEach(series -> series.add(until[series.rank()], 0));
        recorded = run.trace().isPresent()
                ? List.of()
                : run.series().stream()
                        .filter(series -> series.name().equals(READY) && series.rank() >= 0)
                        .toList();
    }

    /** By rank, the time-weighted mean of the ready count in each of so many equal slices. It is exact within the budget. */
    public double[][] readyCounts(Range range, int count, int budget) {
        Slices slices = new Slices(range, count, run.ranks());
        Firings firings = run.firings();
        int[] rankOf = run.workers().stream().mapToInt(RunWorker::rank).toArray();
        var _ = ready.sample(
                range,
                budget,
                (firing, weight) -> slices.add(
                        rankOf[firings.worker(firing)], firings.ready(firing), firings.start(firing), weight));
        double[][] means = new double[run.ranks()][];
        Arrays.setAll(means, slices::means);
        recorded.forEach(series -> means[series.rank()] = Curves.means(series, slices));
        return means;
    }

    /** The mean number of a rank's workers that were idle with nothing ready, in each of so many equal slices. */
    public double[] starvingWorkers(int rank, Range range, int count) {
        return Curves.means(starving.get(rank), new Slices(range, count, 0));
    }
}
