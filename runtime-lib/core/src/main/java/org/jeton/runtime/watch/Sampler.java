package org.jeton.runtime.watch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jeton.runtime.machine.Gpus;
import org.jeton.runtime.machine.MachineProperty;
import org.jeton.runtime.machine.MachineSample;
import org.jeton.runtime.machine.Processors;
import org.jeton.runtime.machine.Quantity;
import org.jeton.runtime.monitor.MonitorTopic;
import org.jeton.runtime.monitor.ProcessCounters;
import org.jeton.runtime.trace.BlockSink;
import org.jeton.runtime.transport.ExternalCommands;
import org.jspecify.annotations.Nullable;

/** The thread that reports on a process: its tally four times a second, and its heap and host twice. */
final class Sampler {
    private static final long MILLIS = 250;

    /** The system counts a core's time in hundredths of a second, so a shorter sample would be noise. */
    private static final long LEAST_NANOS = 100_000_000;

    private final int rank;
    private final boolean forHost;
    private final @Nullable ProcessCounters tally;
    private final BlockSink sink;
    private final Queue<MachineProperty> facts = new ConcurrentLinkedQueue<>();
    private final Gpus gpus = new Gpus(facts::add);
    private @Nullable Processors processors;
    private long sampled;
    private int ticks;
    private boolean closed;

    /** One process of each host is {@code forHost}. The tally is null if the run is only traced. */
    Sampler(int rank, boolean forHost, @Nullable ProcessCounters tally, BlockSink sink) {
        this.rank = rank;
        this.forHost = forHost;
        this.tally = tally;
        this.sink = sink;
        sampled = System.nanoTime();
    }

    Thread start() {
        return ProcessRecorder.repeat("monitor", MILLIS, this::begin, this::tick);
    }

    private synchronized void begin() {
        if (forHost && !closed) {
            Processors host = new Processors(Path.of("/proc"), facts::add);
            if (tally != null) {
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
        }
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
        if (tally != null) {
            if (!news.isEmpty()) {
                sink.write(MonitorTopic.FACTS.code, rank, MachineProperty.bytesOf(news));
            }
            tally.report();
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
