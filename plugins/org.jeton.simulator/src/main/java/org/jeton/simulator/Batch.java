package org.jeton.simulator;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.LongStream;
import org.jeton.runtime.control.StepCodes;
import org.jeton.runtime.replay.Script;
import org.jeton.runtime.state.Step;
import org.jeton.runtime.trace.JournalEntry;

/** Steps of a history for one call of the simulation, with the token counts to check and the readings to repeat. */
@SuppressWarnings("ArrayRecordComponent")
record Batch(List<Step> steps, long[] checks, Script script) {
    static final int MOST_STEPS = 16_384;

    /** A batch ends early once it has about so many bytes. */
    private static final int MOST_BYTES = 8 << 20;

    /** Reads at most so many steps. Those of a {@link Script.Origin#HISTORY} get no checks. */
    static Batch read(
            Recording.Reader reader, IntFunction<Script.Step> script, long most, Script.Origin origin, boolean whole, StepCodes codes) {
        List<Step> steps = new ArrayList<>();
        LongStream.Builder checks = LongStream.builder();
        List<Script.Step> known = new ArrayList<>();
        for (long bytes = 0; steps.size() < Math.min(most, MOST_STEPS) && bytes < MOST_BYTES; ) {
            Script.Step next = script.apply(steps.size());
            steps.add(reader.next(origin == Script.Origin.HISTORY ? _ -> {} : checks));
            if (!next.entries().isEmpty() || !next.labels().isEmpty() || next.quits()) {
                known.add(next);
                bytes += bytesOf(next.entries())
                        + next.labels().stream().mapToInt(String::length).sum();
            }
        }
        return new Batch(
                steps,
                checks.build().toArray(),
                new Script(origin, whole, steps.stream().mapToLong(codes::encode).toArray(), known, List.of()));
    }

    static long bytesOf(List<JournalEntry> entries) {
        return entries.stream().mapToLong(entry -> entry.readings().length).sum();
    }
}
