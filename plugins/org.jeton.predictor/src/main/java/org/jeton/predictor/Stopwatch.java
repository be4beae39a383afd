package org.jeton.predictor;

import com.sun.management.ThreadMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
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

    /** The system tells its own time in ticks of 10 ms, which mean nothing for less memory than this. */
    private static final long MUCH_MEMORY = 16 << 20;

    /** More of the system's time than this for each byte is not for fresh pages. */
    private static final long MOST_NANOS_A_BYTE = 2;

    /** What the thread and its JVM have used so far. */
    record Clocks(long wall, long processor, long paused, long collections, long user, long allocated) {
        /** The nanoseconds since then in which the thread has been held up, without those that its code has waited. */
        long pausesSince(Clocks then) {
            long away = wall - then.wall - (processor - then.processor);
            long blocked = away - (paused - then.paused);
            boolean hasWaited = blocked > VAGUE_NANOS * (collections - then.collections);
            return away - (hasWaited ? blocked : 0);
        }

        /** Those that the system has spent on giving it memory. */
        long freshPagesSince(Clocks then) {
            long bytes = allocated - then.allocated;
            long inSystem = processor - then.processor - (user - then.user);
            return bytes < MUCH_MEMORY ? 0 : Math.clamp(inSystem, 0, MOST_NANOS_A_BYTE * bytes);
        }
    }

    private final boolean withFreshPages;
    private final ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    private final List<GarbageCollectorMXBean> collectors = ManagementFactory.getGarbageCollectorMXBeans();
    private @Nullable Clocks before;
    private long begun;

    /** Which firing pays for fresh pages depends on how this heap has grown, so they only blur a comparison of two runs. */
    Stopwatch(boolean withFreshPages) {
        this.withFreshPages = withFreshPages;
    }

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
        return Math.clamp(wall - now.pausesSince(then) - (withFreshPages ? 0 : now.freshPagesSince(then)), 0, wall);
    }

    private Clocks read() {
        long paused = RunQueue.waited();
        long collections = 0;
        for (GarbageCollectorMXBean collector : collectors) {
            paused += TimeUnit.MILLISECONDS.toNanos(collector.getCollectionTime());
            collections += collector.getCollectionCount();
        }
        long user = withFreshPages ? 0 : threads.getCurrentThreadUserTime();
        long allocated = threads.getCurrentThreadAllocatedBytes();
        return new Clocks(System.nanoTime(), threads.getCurrentThreadCpuTime(), paused, collections, user, allocated);
    }
}
