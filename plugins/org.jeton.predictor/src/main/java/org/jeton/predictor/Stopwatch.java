package org.jeton.predictor;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jeton.runtime.jvm.RunQueue;
import org.jspecify.annotations.Nullable;

/**
 * Times the calling thread's code without its pauses for garbage collection or for other processes. One pause of this
 * JVM stands still all ranks, but would be charged to a single firing, for which all others then wait.
 */
final class Stopwatch {
    /** A shorter time holds no pause worth the cost of asking. */
    private static final long SHORT_NANOS = 200_000;

    /** The JVM counts its pauses in whole milliseconds, and without the time to come to a halt. */
    private static final long VAGUE_NANOS = 2_000_000;

    private record Clocks(long wall, long processor, long paused, long collections) {}

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final List<GarbageCollectorMXBean> collectors = ManagementFactory.getGarbageCollectorMXBeans();
    private @Nullable Clocks before;
    private long begun;

    void start() {
        begun = System.nanoTime();
        if (before == null || begun - before.wall > SHORT_NANOS) {
            before = read();
            begun = System.nanoTime();
        }
    }

    /** The nanoseconds since the start in which the code has computed, slept or waited for a device or a file. */
    long stop() {
        long wall = System.nanoTime() - begun;
        Clocks then = before;
        if (wall <= SHORT_NANOS || then == null || then.processor < 0) {
            return wall;
        }
        Clocks now = read();
        before = now;
        long away = now.wall - then.wall - (now.processor - then.processor);
        long blocked = away - (now.paused - then.paused);
        boolean hasWaited = blocked > VAGUE_NANOS * (now.collections - then.collections);
        return Math.clamp(wall - away + (hasWaited ? blocked : 0), 0, wall);
    }

    private Clocks read() {
        long paused = RunQueue.waited();
        long collections = 0;
        for (GarbageCollectorMXBean collector : collectors) {
            paused += TimeUnit.MILLISECONDS.toNanos(collector.getCollectionTime());
            collections += collector.getCollectionCount();
        }
        return new Clocks(System.nanoTime(), threads.getCurrentThreadCpuTime(), paused, collections);
    }
}
