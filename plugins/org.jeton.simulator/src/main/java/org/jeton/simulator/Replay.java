package org.jeton.simulator;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jeton.generator.Bundle;
import org.jeton.generator.ProgramCache;
import org.jeton.runtime.launch.Terminal;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.trace.TraceHeader;
import org.jeton.tracelog.Cursor;
import org.jeton.tracelog.Trace;

/** Runs a trace's steps again, on the net that it holds or on an edited one. */
public final class Replay {
    private Replay() {}

    /** The recorded net, ranks, workers and parameters. */
    public static Setup setupOf(Trace trace) throws IOException {
        TraceHeader header = trace.header();
        return new Setup(
                        Bundle.unpack(header, ProgramCache.home().resolve("recorded")),
                        header.ranks(),
                        header.workers(),
                        trace.parameters())
                .withDevices(IntStream.range(0, header.ranks())
                        .map(rank -> trace.devices(rank).size())
                        .max()
                        .orElse(0));
    }

    /**
     * A session at step 0, whose history is the trace. That must stay open. Recorded parameters that the net no longer
     * has are dropped; the other arguments are those of {@link Session#simulate}.
     */
    public static Session open(Trace trace, Setup setup, Terminal output, Consumer<Runnable> stopper)
            throws IOException, InterruptedException {
        Target target = Target.simulated(setup, true, output);
        stopper.accept(target::stop);
        return new Session(target, new Traced(trace), 1, output);
    }

    /** Writes the first steps as a control sequence. */
    public static void writeSequence(Trace trace, long upTo, Path file) throws IOException {
        Cursor cursor = trace.after(0);
        Sequence.write(
                file,
                trace.header().ranks(),
                trace.header().workers(),
                trace.parameters(),
                LongStream.range(0, upTo).takeWhile(_ -> cursor.next()).mapToObj(_ -> cursor.step()));
    }

    private record Traced(Trace trace) implements Recording {
        @Override
        public long length() {
            return trace.steps();
        }

        @Override
        public Reader after(long step, Outline net) {
            Map<String, Integer> indexes = new HashMap<>();
            net.places().forEach(place -> indexes.put(place.name(), indexes.size()));
            int[] now = trace.header().outline().places().stream()
                    .mapToInt(place -> indexes.getOrDefault(place.name(), -1))
                    .toArray();
            Cursor cursor = trace.after(step);
            return checks -> {
                if (!cursor.next()) {
                    throw new NoSuchElementException();
                }
                int kept = 0;
                for (int i = 0; i < cursor.places(); i++) {
                    kept += now[cursor.place(i)] < 0 ? 0 : 1;
                }
                checks.accept(cursor.tokensSent());
                checks.accept(kept);
                for (int i = 0; i < cursor.places(); i++) {
                    if (now[cursor.place(i)] >= 0) {
                        checks.accept(now[cursor.place(i)]);
                        checks.accept(cursor.size(i));
                    }
                }
                return cursor.step();
            };
        }
    }
}
