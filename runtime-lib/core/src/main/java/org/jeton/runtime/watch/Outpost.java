package org.jeton.runtime.watch;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jeton.runtime.engine.Leash;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.state.Texts;
import org.jeton.runtime.trace.BlockSink;
import org.jeton.runtime.trace.Tape;
import org.jeton.runtime.trace.TraceFormat;
import org.jspecify.annotations.Nullable;

/** The part of the watching that lives beside ranks: their tapes, which it flushes on a timer, and their leashes. */
public final class Outpost {
    private static final long FLUSH_MILLIS = 250;

    private final Watching options;
    private final Outline outline;
    private final @Nullable BlockSink sink;
    private final Runnable whenClosed;
    private final Optional<Thread> flusher;
    private final Map<Integer, Tape> tapes = new ConcurrentHashMap<>();
    private final Map<Integer, Leash> leashes = new ConcurrentHashMap<>();

    /** The sink is null unless the run is traced. */
    Outpost(Watching options, Program program, @Nullable BlockSink sink, Runnable whenClosed) {
        this.options = options;
        this.sink = sink;
        this.whenClosed = whenClosed;
        outline = options.outline(program);
        flusher = Optional.ofNullable(sink)
                .map(_ ->
                        repeat("trace-flush", FLUSH_MILLIS, () -> tapes.values().forEach(Tape::flush)));
    }

    /** Runs a task on a thread of its own, until the process ends or that thread is interrupted. */
    static Thread repeat(String name, long millis, Runnable task) {
        return Thread.ofPlatform().daemon().name(name).start(() -> {
            try {
                while (true) {
                    Thread.sleep(millis);
                    task.run();
                }
            } catch (InterruptedException _) {
                return;
            }
        });
    }

    public @Nullable Tape tape(int rank) {
        BlockSink to = sink;
        return to == null ? null : tapes.computeIfAbsent(rank, _ -> new Tape(rank, outline, to));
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
        if (sink != null && rank == 0) {
            Map<String, String> values = program.parameterValues();
            sink.write(TraceFormat.PARAMETERS, rank, Texts.bytesOf(out -> {
                Texts.writeAll(out, values.keySet());
                Texts.writeAll(out, values.values());
            }));
        }
    }

    /** Hands over all that the ranks have recorded. They need not have stopped. */
    public synchronized void close() {
        flusher.ifPresent(Thread::interrupt);
        tapes.values().forEach(Tape::close);
        whenClosed.run();
    }
}
