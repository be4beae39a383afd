package org.jeton.runtime.watch;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jeton.runtime.engine.Leash;
import org.jeton.runtime.monitor.Tally;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.state.Texts;
import org.jeton.runtime.trace.BlockSink;
import org.jeton.runtime.trace.Tape;
import org.jeton.runtime.trace.TraceFormat;
import org.jspecify.annotations.Nullable;

/** The part of the watching that lives beside ranks: their tapes, which it flushes on a timer, their leashes and their tally. */
public final class Outpost {
    private static final long FLUSH_MILLIS = 250;

    /** A process's ranks; one process of each host is {@code forHost}, and samples it. */
    record Share(int firstRank, int ranks, boolean forHost) {}

    private final Watching options;
    private final Outline outline;
    private final BlockSink sink;
    private final Runnable whenClosed;
    private final @Nullable Tally tally;
    private final @Nullable Sampler sampler;
    private final List<Thread> threads = new ArrayList<>();
    private final Map<Integer, Tape> tapes = new ConcurrentHashMap<>();
    private final Map<Integer, Leash> leashes = new ConcurrentHashMap<>();

    Outpost(Watching options, Program program, Share share, BlockSink sink, Runnable whenClosed) {
        this.options = options;
        this.sink = sink;
        this.whenClosed = whenClosed;
        outline = options.outline(program);
        tally = options.isMonitored() ? new Tally(outline, share.firstRank, share.ranks, sink) : null;
        sampler = options.virtualClock() == null ? new Sampler(share.firstRank, share.forHost, tally, sink) : null;
        if (sampler != null) {
            threads.add(sampler.start());
        }
        if (options.trace() != null) {
            threads.add(repeat(
                    "trace-flush", FLUSH_MILLIS, () -> {}, () -> tapes.values().forEach(Tape::flush)));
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

    public @Nullable Tape tape(int rank) {
        return options.trace() == null
                ? null
                : tapes.computeIfAbsent(rank, _ -> new Tape(rank, outline, sink, options.virtualClock()));
    }

    public @Nullable Tally tally() {
        return tally;
    }

    public @Nullable Leash leash(int rank) {
        return options.listen() == null ? null : leashOf(rank);
    }

    Leash leashOf(int rank) {
        return leashes.computeIfAbsent(rank, _ -> {
            Leash leash = new Leash();
            leash.hold(options.waits());
            return leash;
        });
    }

    /** Records the parameters, once their defaults have been evaluated. */
    public void noteParameters(int rank, Program program) throws ReflectiveOperationException {
        if (options.trace() != null && rank == 0) {
            Map<String, String> values = program.parameterValues();
            sink.write(TraceFormat.PARAMETERS, rank, Texts.bytesOf(out -> {
                Texts.writeAll(out, values.keySet());
                Texts.writeAll(out, values.values());
            }));
        }
    }

    /** Hands over all that the ranks have recorded. They need not have stopped. */
    public synchronized void close() {
        threads.forEach(Thread::interrupt);
        tapes.values().forEach(Tape::close);
        if (sampler != null) {
            sampler.close();
        }
        whenClosed.run();
    }
}
