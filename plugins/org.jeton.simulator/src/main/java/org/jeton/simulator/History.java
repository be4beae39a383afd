package org.jeton.simulator;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongConsumer;
import org.jeton.runtime.replay.JournalScript;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.state.Step;
import org.jeton.runtime.trace.JournalEntry;
import org.jspecify.annotations.Nullable;

/** One line of steps from the initial state: first some of a recording, and then the user's own. */
final class History {
    /** The most steps of the user's own; they take four bytes each, unless they read clocks. */
    static final int MOST_OWN = 100_000_000;

    /** About what it takes to keep a step's entries, beside their readings. */
    private static final int ENTRY_BYTES = 200;

    private final Recording recording;
    private final long recorded;
    private final List<Step> own = new ArrayList<>();
    private final Map<Step, Step> known = new HashMap<>();

    /** What the user's own steps have read, by their numbers. */
    private final Map<Long, List<JournalEntry>> entries = new HashMap<>();

    private long entryBytes;

    History(Recording recording) {
        this(recording, recording.length());
    }

    private History(Recording recording, long recorded) {
        this.recording = recording;
        this.recorded = recorded;
    }

    long length() {
        return recorded + own.size();
    }

    /** How many of the steps are the recording's. */
    long recorded() {
        return recorded;
    }

    boolean isFull() {
        return own.size() + entryBytes / Integer.BYTES >= MOST_OWN;
    }

    /** Gives the steps after one; only those of the recording have checks. */
    Recording.Reader after(long step, Outline net) {
        Recording.Reader first = recording.after(Math.min(step, recorded), net);
        long[] next = {step};
        return checks -> next[0]++ < recorded ? first.next(checks) : own.get((int) (next[0] - 1 - recorded));
    }

    /** As {@link Recording#scriptAfter}. It must not be read past the last recorded step. */
    Recording.Reader scriptAfter(long step, Outline net) {
        if (step < recorded) {
            return recording.scriptAfter(step, net);
        }
        return new Recording.Reader() {
            private long last = step;

            @Override
            public Step next(LongConsumer checks) {
                return own.get((int) (last++ - recorded));
            }

            @Override
            public JournalScript.@Nullable Step script(int index) {
                List<JournalEntry> read = entries.get(last);
                return read == null ? null : new JournalScript.Step(index, read, List.of(), false);
            }
        };
    }

    void add(Step step) {
        own.add(known.computeIfAbsent(step, Function.identity()));
    }

    /** Keeps what one of the user's own steps has read. */
    void keep(long step, List<JournalEntry> read) {
        if (step > recorded && step <= length()) {
            entries.put(step, read);
            entryBytes += ENTRY_BYTES + StepBatch.bytesOf(read);
        }
    }

    /** A copy of the first steps. */
    History upTo(long step) {
        History start = new History(recording, Math.min(step, recorded));
        start.own.addAll(own.subList(0, (int) (step - start.recorded)));
        entries.forEach(start::keep);
        return start;
    }
}
