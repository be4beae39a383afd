package org.jeton.runtime.watch;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jeton.runtime.engine.PauseControl;
import org.jeton.runtime.monitor.ProcessCounters;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.state.BinaryText;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.trace.BlockSink;
import org.jeton.runtime.trace.StepRecorder;
import org.jeton.runtime.trace.TraceFormat;
import org.jspecify.annotations.Nullable;

/** The part of the watching that lives beside ranks: their recorders, which it flushes on a timer, their leashes and their tally. */
public final class ProcessRecorder {
    private static final long FLUSH_MILLIS = 250;

    /** A process's ranks; one process of each host is {@code forHost}, and samples it. */
    record Share(int firstRank, int ranks, boolean forHost) {}

    private final WatchOptions options;
    private final Outline outline;
    private final BlockSink sink;
    private final Runnable whenClosed;
    private final @Nullable ProcessCounters tally;
    private final @Nullable Sampler sampler;
    private final List<Thread> threads = new ArrayList<>();
    private final Map<Integer, StepRecorder> recorders = new ConcurrentHashMap<>();
    private final Map<Integer, PauseControl> leashes = new ConcurrentHashMap<>();

    ProcessRecorder(WatchOptions options, Program program, Share share, BlockSink sink, Runnable whenClosed) {
        this.options = options;
        this.sink = sink;
        this.whenClosed = whenClosed;
        outline = options.outline(program);
        tally = options.isMonitored() ? new ProcessCounters(outline, share.firstRank, share.ranks, sink) : null;
        sampler = options.virtualClock() == null ? new Sampler(share.firstRank, share.forHost, tally, sink) : null;
        if (sampler != null) {
            threads.add(sampler.start());
        }
        if (options.trace() != null) {
            threads.add(repeat(
                    "trace-flush",
                    FLUSH_MILLIS,
                    () -> {},
                    () -> recorders.values().forEach(StepRecorder::flush)));
        }
    }

    /** Runs one task and then repeats another on a thread of its own, until the process ends or that thread is interrupted. */
    static Thread repeat(String name, long millis, Runnable first, Runnable task) {
        return Thread.ofPlatform().daemon().name(name).start(() -> {
            try {
                for (first.run(); ; task.run()) {
                    Thread.sleep(millis);
                }
            } catch (InterruptedException _) {
                return;
            }
        });
    }

    public @Nullable StepRecorder recorder(int rank) {
        return options.trace() == null
                ? null
                : recorders.computeIfAbsent(rank, _ -> new StepRecorder(rank, outline, sink, options.virtualClock()));
    }

    public @Nullable ProcessCounters tally() {
        return tally;
    }

    public @Nullable PauseControl pauseControl(int rank) {
        return options.listen() == null ? null : pauseControlOf(rank);
    }

    PauseControl pauseControlOf(int rank) {
        return leashes.computeIfAbsent(rank, _ -> {
            PauseControl pauseControl = new PauseControl();
            pauseControl.hold(options.waits());
            return pauseControl;
        });
    }

    /** Records the parameters, once their defaults have been evaluated. */
    public void noteParameters(int rank, Program program) throws ReflectiveOperationException {
        if (options.trace() != null && rank == 0) {
            Map<String, String> values = program.parameterValues();
            sink.write(TraceFormat.PARAMETERS, rank, BinaryText.bytesOf(out -> {
                BinaryText.writeAll(out, values.keySet());
                BinaryText.writeAll(out, values.values());
            }));
        }
    }

    /** Hands over all that the ranks have recorded. They need not have stopped. */
    public synchronized void close() {
        threads.forEach(Thread::interrupt);
        recorders.values().forEach(StepRecorder::close);
        if (sampler != null) {
            sampler.close();
        }
        whenClosed.run();
    }
}
