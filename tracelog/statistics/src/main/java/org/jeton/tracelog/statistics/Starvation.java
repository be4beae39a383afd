package org.jeton.tracelog.statistics;

import java.util.Arrays;
import org.jeton.tracelog.run.BinarySearch;
import org.jeton.tracelog.run.Column;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.RunWorker;
import org.jeton.tracelog.run.WorkProgress;

/** Finds when workers were idle while nothing was ready on their rank. */
public final class Starvation {
    /** Hears of each such interval; those of one rank come in order. */
    public interface Listener {
        void starved(int rank, long from, long to, int workers);
    }

    private final int rank;
    private final Listener listener;

    /** The ends of the rank's running firings, the latest first. */
    private long[] ends = new long[1];

    private int running;
    private int workers;
    private long now;

    private Starvation(int rank, Listener listener) {
        this.rank = rank;
        this.listener = listener;
    }

    public static void sweep(Run run, WorkProgress progress, Listener listener) {
        Firings firings = run.firings();
        int[] rankOf = run.workers().stream().mapToInt(RunWorker::rank).toArray();
        Starvation[] ranks = new Starvation[run.ranks()];
        Arrays.setAll(ranks, rank -> new Starvation(rank, listener));
        Arrays.stream(rankOf).forEach(rank -> ranks[rank].workers++);
        // For each firing, when the first of those that its rank has yet to start became ready.
        try (Column soonest = run.store().column()) {
            long[] least = new long[ranks.length];
            Arrays.fill(least, Long.MAX_VALUE);
            for (int firing = firings.count() - 1; firing >= 0; firing--) {
                int rank = rankOf[firings.worker(firing)];
                least[rank] = Math.min(least[rank], firings.ready(firing));
                soonest.set(firing, least[rank]);
            }
            for (int firing = 0; firing < firings.count(); firing++) {
                progress.at(firing, firings.count());
                Starvation rank = ranks[rankOf[firings.worker(firing)]];
                rank.nothingReadyUntil(soonest.get(firing));
                rank.start(firings.start(firing), firings.end(firing));
            }
        }
        Arrays.stream(ranks).forEach(rank -> rank.nothingReadyUntil(run.makespan()));
    }

    private void nothingReadyUntil(long time) {
        while (now < time) {
            dropEnded();
            long next = running == 0 ? time : Math.min(time, ends[running - 1]);
            if (running < workers) {
                listener.starved(rank, now, next, workers - running);
            }
            now = next;
        }
    }

    private void dropEnded() {
        while (running > 0 && ends[running - 1] <= now) {
            running--;
        }
    }

    private void start(long time, long end) {
        now = time;
        dropEnded();
        if (running == ends.length) {
            ends = Arrays.copyOf(ends, 2 * running);
        }
        int at = BinarySearch.first(0, running, i -> ends[i] <= end);
        System.arraycopy(ends, at, ends, at + 1, running++ - at);
        ends[at] = end;
    }
}
