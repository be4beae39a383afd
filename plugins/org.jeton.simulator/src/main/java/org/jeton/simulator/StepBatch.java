package org.jeton.simulator;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.jeton.runtime.control.StepCodes;
import org.jeton.runtime.replay.JournalScript;
import org.jeton.runtime.state.Step;
import org.jeton.runtime.trace.JournalEntry;

/** Steps of a history for one call of the simulation, with the token counts to check and the readings to repeat. */
@SuppressWarnings("ArrayRecordComponent")
record StepBatch(List<Step> steps, long[] codes, long[] checks, JournalScript script) {
    static final int MOST_STEPS = 16_384;

    /** A batch ends early once it has about so many bytes. */
    private static final int MOST_BYTES = 8 << 20;

    /** Reads at most so many steps. Those of a {@link JournalScript.Origin#HISTORY} get no checks. */
    static StepBatch read(
            Recording.Reader reader, long most, JournalScript.Origin origin, boolean whole, StepCodes codes) {
        long[] encoded = new long[(int) Math.min(most, MOST_STEPS)];
        List<Step> steps = new ArrayList<>(encoded.length);
        LongStream.Builder checks = LongStream.builder();
        List<JournalScript.Step> known = new ArrayList<>();
        for (long bytes = 0; steps.size() < encoded.length && bytes < MOST_BYTES; ) {
            int index = steps.size();
            steps.add(reader.next(origin == JournalScript.Origin.HISTORY ? _ -> {} : checks));
            encoded[index] = codes.encode(steps.get(index));
            JournalScript.Step script = reader.script(index);
            if (script != null) {
                known.add(script);
                bytes += bytesOf(script.entries())
                        + script.labels().stream().mapToInt(String::length).sum();
            }
        }
        return new StepBatch(
                steps,
                Arrays.copyOf(encoded, steps.size()),
                checks.build().toArray(),
                new JournalScript(origin, whole, new long[0], known, List.of()));
    }

    /** The script for steps that may or may not be these. */
    JournalScript conditionalScript() {
        return new JournalScript(script.origin(), script.whole(), codes, script.steps(), List.of());
    }

    static long bytesOf(List<JournalEntry> entries) {
        return entries.stream().mapToLong(entry -> entry.readings().length).sum();
    }
}
