package org.jeton.runtime.engine;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;

/** Drives all ranks of a run from one thread. */
public interface SingleThreadDriver {
    /**
     * Runs to the end, and gives what is to be said of it.
     *
     * @param serving must be told for which rank and worker the net's code is about to run
     */
    Optional<EndReport> drive(List<Rank> ranks, BiConsumer<Integer, Worker> serving) throws Exception;

    /** The {@code sequential} back end: each worker takes a step in turn. */
    static Optional<EndReport> inOrder(List<Rank> ranks, BiConsumer<Integer, Worker> serving) throws Exception {
        for (boolean over = false; !over; ) {
            over = true;
            boolean progress = false;
            for (Rank rank : ranks) {
                for (Worker worker : rank.workers()) {
                    serving.accept(rank.rank(), worker);
                    progress |= !rank.isOver() && worker.step();
                }
                over &= rank.isOver();
            }
            if (!progress && ranks.getFirst().isHeld()) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
            } else if (!progress) {
                ranks.getFirst().suspectRest(false);
            }
        }
        return ranks.getFirst().findings();
    }
}
