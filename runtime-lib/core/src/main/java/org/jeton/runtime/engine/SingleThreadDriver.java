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

    /** The {@code sequential} back end: the workers take turns, in an order that no clock decides. */
    static Optional<EndReport> inOrder(List<Rank> ranks, BiConsumer<Integer, Worker> serving) throws Exception {
        for (boolean over = false; !over; ) {
            over = true;
            boolean progress = false;
            for (Rank rank : ranks) {
                for (Worker worker : rank.workers()) {
                    serving.accept(rank.rank(), worker);
                    progress |= takeTurn(rank, worker);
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

    /** One step, and more while each moves a kilobyte or so. Bulk data would otherwise move at the pace of the slowest firing. */
    private static boolean takeTurn(Rank rank, Worker worker) throws Exception {
        boolean progress = false;
        for (int steps = 0; steps < 64 && !rank.isOver(); steps++) {
            long before = rank.flow.weightMoved;
            progress |= worker.step();
            if (rank.flow.weightMoved - before < 1024) {
                break;
            }
        }
        return progress;
    }
}
