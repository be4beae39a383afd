package org.jeton.runtime.monitoring;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;
import org.jeton.runtime.counting.ProcessCounters;
import org.jeton.runtime.engine.PauseControl;
import org.jeton.runtime.engine.RankProbe;
import org.jeton.runtime.engine.Worker;
import org.jeton.runtime.local.ProcessWatch;
import org.jeton.runtime.local.StallWatch;
import org.jeton.runtime.monitoring.profile.Profiler;
import org.jeton.runtime.monitoring.profile.UsageMeter;
import org.jeton.runtime.options.RankWatching;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.state.BinaryText;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.trace.BlockSink;
import org.jeton.runtime.trace.StepRecorder;
import org.jeton.runtime.trace.TraceFormat;
import org.jspecify.annotations.Nullable;

/** Watches the ranks of one process: flushes their recorders on a timer, samples their counters, and keeps their pause controls. */
final class ProcessRecorder implements ProcessWatch {
    private static final long FLUSH_MILLIS = 250;

    /** A process's ranks; one process of each host is {@code forHost}, and samples it. */
    record Share(int firstRank, int ranks, boolean forHost) {}

    private final RankWatching options;
    private final @Nullable LongSupplier virtualClock;
    private final Outline outline;
    private final BlockSink sink;
    private final Runnable whenClosed;
    private final @Nullable ProcessCounters counters;
    private final @Nullable Sampler sampler;
    private final Share share;
    private @Nullable UsageMeter usage;
    private @Nullable Profiler profiler;
    private final List<Thread> threads = new ArrayList<>();
    private final Map<Integer, StepRecorder> recorders = new ConcurrentHashMap<>();
    private final Map<Integer, PauseControl> pauseControls = new ConcurrentHashMap<>();

    ProcessRecorder(
            RankWatching options,
            @Nullable LongSupplier virtualClock,
            Program program,
            Share share,
            @Nullable Profiler profiler,
            BlockSink sink,
            Runnable whenClosed) {
        this.options = options;
        this.virtualClock = virtualClock;
        this.sink = sink;
        this.share = share;
        this.profiler = profiler;
        if (profiler != null) {
            profiler.writeTo(sink);
        }
        usage = options.traced() && virtualClock == null ? new UsageMeter() : null;
        this.whenClosed = whenClosed;
        outline = outline(program, options, virtualClock != null);
        counters = options.counted() ? new ProcessCounters(outline, share.firstRank, share.ranks, sink) : null;
        sampler = virtualClock == null ? new Sampler(share.firstRank, share.forHost, counters, sink) : null;
        if (sampler != null) {
            threads.add(sampler.start());
        }
        if (options.traced()) {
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

    @Override
    public @Nullable StepRecorder recorder(int rank) {
        return !options.traced()
                ? null
                : recorders.computeIfAbsent(rank, _ -> new StepRecorder(rank, outline, sink, virtualClock));
    }

    @Override
    public @Nullable ProcessCounters counters() {
        return counters;
    }

    @Override
    public @Nullable PauseControl pauseControl(int rank) {
        return !options.pausable() ? null : pauseControlOf(rank);
    }

    PauseControl pauseControlOf(int rank) {
        return pauseControls.computeIfAbsent(rank, _ -> {
            PauseControl pauseControl = new PauseControl();
            pauseControl.hold(options.waits());
            return pauseControl;
        });
    }

    @Override
    public void noteParameters(int rank, Program program) throws ReflectiveOperationException {
        if (options.traced() && rank == 0) {
            Map<String, String> values = program.parameterValues();
            sink.write(TraceFormat.PARAMETERS, rank, BinaryText.bytesOf(out -> {
                BinaryText.writeAll(out, values.keySet());
                BinaryText.writeAll(out, values.values());
            }));
        }
    }

    @Override
    public void begin(StallWatch stalls) {
        if (sampler != null) {
            sampler.follow(stalls);
        }
    }

    @Override
    public void add(RankProbe rank) {
        Optional.ofNullable(profiler).ifPresent(sampling -> sampling.add(rank));
    }

    @Override
    public void work(int rank, int number, Worker worker) throws Exception {
        Optional.ofNullable(profiler).ifPresent(sampling -> sampling.enter(rank, number));
        UsageMeter meter = usage;
        if (meter == null) {
            worker.work();
        } else {
            meter.work(worker);
        }
    }

    @Override
    public synchronized void close() {
        threads.forEach(Thread::interrupt);
        recorders.values().forEach(StepRecorder::close);
        if (sampler != null) {
            sampler.close();
        }
        if (usage != null) {
            usage.report(sink, share.firstRank, share.ranks);
            usage = null;
        }
        if (profiler != null) {
            profiler.close();
            profiler = null;
        }
        whenClosed.run();
    }

    /** The net's outline with the labels that are in effect. */
    static Outline outline(Program program, RankWatching watching, boolean predicted) {
        Outline outline = program.description().outline();
        return watching.traceAll() ? outline.withAllTraced() : predicted ? outline.withAllTimed() : outline;
    }
}
