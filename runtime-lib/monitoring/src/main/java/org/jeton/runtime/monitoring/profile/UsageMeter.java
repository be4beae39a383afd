package org.jeton.runtime.monitoring.profile;

import java.lang.management.CompilationMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jeton.runtime.engine.Worker;
import org.jeton.runtime.jvm.RunQueue;
import org.jeton.runtime.trace.BlockSink;
import org.jeton.runtime.trace.TraceFormat;

/** Measures a process's {@link ProcessUsage}. It reads only before and after the run. */
public final class UsageMeter {
    private final long pausedBefore = paused();
    private final long compilingBefore = compiling();
    private final AtomicLong queued = new AtomicLong();

    /** Has the calling thread work until the run ends. */
    public void work(Worker worker) throws Exception {
        long before = RunQueue.waited();
        worker.work();
        queued.addAndGet(RunQueue.waited() - before);
    }

    /** A collector that works beside the program counts that time as its cycles. */
    private static long paused() {
        long millis = 0;
        for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
            millis += collector.getName().endsWith("Cycles") ? 0 : Math.max(0, collector.getCollectionTime());
        }
        return TimeUnit.MILLISECONDS.toNanos(millis);
    }

    private static long compiling() {
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        return compiler == null || !compiler.isCompilationTimeMonitoringSupported()
                ? 0
                : TimeUnit.MILLISECONDS.toNanos(compiler.getTotalCompilationTime());
    }

    public void report(BlockSink sink, int firstRank, int ranks) {
        sink.write(
                TraceFormat.USAGE,
                firstRank,
                ByteBuffer.allocate(2 * Integer.BYTES + 3 * Long.BYTES)
                        .putInt(ranks)
                        .putInt(Runtime.getRuntime().availableProcessors())
                        .putLong(paused() - pausedBefore)
                        .putLong(queued.get())
                        .putLong(compiling() - compilingBefore)
                        .array());
    }
}
