package org.jeton.runtime.launch;

import org.jeton.runtime.engine.Worker;
import org.jspecify.annotations.Nullable;

/** A thread that runs a net's code, and knows for which rank. */
final class RankThread extends Thread {
    /** Enough to encode a token at the limit of nesting. Untouched stack costs no memory. */
    private static final long STACK_BYTES = 128L << 20;

    private volatile int rank;
    private volatile @Nullable Worker worker;

    RankThread(int rank, ClassLoader loader, Runnable task) {
        super(null, task, "rank-" + rank, STACK_BYTES);
        this.rank = rank;
        setDaemon(true);
        setContextClassLoader(loader);
    }

    /** The calling thread, which must be one of these. */
    static RankThread current() {
        return (RankThread) Thread.currentThread();
    }

    int rank() {
        return rank;
    }

    void serve(int newRank, @Nullable Worker newWorker) {
        rank = newRank;
        worker = newWorker;
    }

    String describe() {
        Worker now = worker;
        return now == null ? "rank " + rank : now.describe();
    }
}
