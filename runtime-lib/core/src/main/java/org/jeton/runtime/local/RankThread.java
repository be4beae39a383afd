package org.jeton.runtime.local;

import java.util.Optional;
import org.jeton.runtime.engine.Worker;
import org.jeton.runtime.jvm.JavaCommand;
import org.jeton.runtime.replay.JournalThread;
import org.jspecify.annotations.Nullable;

/** A thread that runs a net's code, and knows for which rank. */
public final class RankThread extends JournalThread {
    /** The rank of a thread that belongs to none, such as one of the common pool. */
    static final int NO_RANK = -1;

    /** Enough to encode a token at the limit of nesting. Untouched stack costs no memory. */
    private static final long STACK_BYTES = 128L << 20;

    /** For the threads that a net's code starts. */
    private static final InheritableThreadLocal<Integer> INHERITED_RANK = new InheritableThreadLocal<>();

    /** Renaming a thread is slow, and only a debugger shows the name. */
    private static final boolean DEBUGGED = JavaCommand.isDebugged();

    private volatile int rank;
    private volatile @Nullable Worker worker;

    public RankThread(int rank, ClassLoader loader, Runnable task) {
        super(task, "rank-" + rank, STACK_BYTES);
        this.rank = rank;
        setDaemon(true);
        setContextClassLoader(loader);
    }

    @Override
    public void run() {
        INHERITED_RANK.set(rank);
        super.run();
    }

    /** The calling thread, which must be one of these. */
    public static RankThread current() {
        return (RankThread) Thread.currentThread();
    }

    /** The worker that the calling thread serves, if any. */
    public static Optional<Worker> workerOfCaller() {
        return Optional.ofNullable(Thread.currentThread() instanceof RankThread thread ? thread.worker : null);
    }

    /** The rank that the calling thread works for, or that started it; else {@link #NO_RANK}. */
    static int rankOfCaller() {
        if (Thread.currentThread() instanceof RankThread thread) {
            return thread.rank;
        }
        Integer inherited = INHERITED_RANK.get();
        return inherited == null ? NO_RANK : inherited;
    }

    public int rank() {
        return rank;
    }

    /** Only the thread itself may call this. */
    public void serve(int newRank, @Nullable Worker newWorker) {
        if (rank != newRank) {
            rank = newRank;
            INHERITED_RANK.set(newRank);
            if (DEBUGGED) {
                setName("rank-" + newRank);
            }
        }
        worker = newWorker;
        if (newWorker != null) {
            setContextClassLoader(newWorker.loader());
            keep(newWorker.journal());
        }
    }

    @Nullable
    Worker worker() {
        return worker;
    }

    String describe() {
        Worker now = worker;
        return now == null ? "rank " + rank : now.describe();
    }
}
