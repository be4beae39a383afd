package org.jeton.runtime.monitoring;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jeton.runtime.counting.MachineProperty;
import org.jeton.runtime.counting.MonitorTopic;
import org.jeton.runtime.counting.ProcessCounters;
import org.jeton.runtime.counting.Quantity;
import org.jeton.runtime.jvm.ExternalCommands;
import org.jeton.runtime.link.ValueCodec;
import org.jeton.runtime.local.StallWatch;
import org.jeton.runtime.monitoring.machine.Gpus;
import org.jeton.runtime.monitoring.machine.MachineSample;
import org.jeton.runtime.monitoring.machine.Processors;
import org.jeton.runtime.state.RankStatus;
import org.jeton.runtime.trace.BlockSink;
import org.jspecify.annotations.Nullable;

/** The thread that reports on a process: its counters four times a second, and its heap and host twice. */
final class Sampler {
    private static final long MILLIS = 250;

    /** The system counts a core's time in hundredths of a second, so a shorter sample would be noise. */
    private static final long LEAST_NANOS = 100_000_000;

    private final int rank;
    private final boolean forHost;
    private final @Nullable ProcessCounters counters;
    private final BlockSink sink;
    private final Queue<MachineProperty> facts = new ConcurrentLinkedQueue<>();
    private final Gpus gpus = new Gpus(facts::add);
    private @Nullable Processors processors;
    private @Nullable StallWatch stalls;
    private boolean stalled;
    private long sampled;
    private int ticks;
    private boolean closed;

    /** One process of each host is {@code forHost}. The counters is null if the run is only traced. */
    Sampler(int rank, boolean forHost, @Nullable ProcessCounters counters, BlockSink sink) {
        this.rank = rank;
        this.forHost = forHost;
        this.counters = counters;
        this.sink = sink;
        sampled = System.nanoTime();
    }

    Thread start() {
        return ProcessRecorder.repeat("monitor", MILLIS, this::begin, this::tick);
    }

    synchronized void follow(StallWatch watch) {
        stalls = watch;
    }

    private synchronized void begin() {
        if (forHost && !closed) {
            Processors host = new Processors(Path.of("/proc"), facts::add);
            if (counters != null) {
                host.describe();
            }
            processors = host;
        }
    }

    private synchronized void tick() {
        if (!closed) {
            // A short run is spared the start of another process.
            if (ticks++ == 0 && forHost) {
                gpus.start(ExternalCommands.find("nvidia-smi"), 2 * MILLIS);
            }
            report(ticks % 2 == 0);
            if (counters != null && stalls != null && ticks % 2 == 0) {
                report(stalls.status());
            }
        }
    }

    private void report(RankStatus.OfProcess status) {
        if (stalled || !status.ranks().isEmpty()) {
            sink.write(MonitorTopic.STATUS.code, rank, ValueCodec.bytesOf(status));
        }
        stalled = !status.ranks().isEmpty();
    }

    private void report(boolean withReading) {
        long now = System.nanoTime();
        if (withReading && now - sampled >= LEAST_NANOS) {
            List<MachineSample.Level> levels = new ArrayList<>();
            Runtime jvm = Runtime.getRuntime();
            levels.add(new MachineSample.Level(Quantity.HEAP, 0, (float) (jvm.totalMemory() - jvm.freeMemory())));
            if (processors != null) {
                processors.read(levels::add);
            }
            gpus.read(levels::add);
            sink.write(MonitorTopic.READING.code, rank, new MachineSample(sampled, now, levels).toBytes());
            sampled = now;
        }
        List<MachineProperty> news = new ArrayList<>();
        for (MachineProperty fact = facts.poll(); fact != null; fact = facts.poll()) {
            news.add(fact);
        }
        if (counters != null) {
            if (!news.isEmpty()) {
                sink.write(MonitorTopic.FACTS.code, rank, MachineProperty.bytesOf(news));
            }
            counters.report();
        }
    }

    /** Makes the last report. */
    synchronized void close() {
        if (!closed) {
            closed = true;
            report(true);
            gpus.close();
        }
    }
}
