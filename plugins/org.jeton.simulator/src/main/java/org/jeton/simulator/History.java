package org.jeton.simulator;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.state.Step;

/** One line of steps from the initial state: first some of a recording, and then the user's own. */
final class History {
    /** The most steps of the user's own; they take four bytes each. */
    static final int MOST_OWN = 100_000_000;

    private final Recording recording;
    private final long recorded;
    private final List<Step> own = new ArrayList<>();
    private final Map<Step, Step> known = new HashMap<>();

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
        return own.size() >= MOST_OWN;
    }

    /** Gives the steps after one; only those of the recording have checks. */
    Recording.Reader after(long step, Outline net) {
        Recording.Reader first = recording.after(Math.min(step, recorded), net);
        long[] next = {step};
        return checks -> next[0]++ < recorded ? first.next(checks) : own.get((int) (next[0] - 1 - recorded));
    }

    void add(Step step) {
        own.add(known.computeIfAbsent(step, Function.identity()));
    }

    /** A copy of the first steps. */
    History upTo(long step) {
        History start = new History(recording, Math.min(step, recorded));
        start.own.addAll(own.subList(0, (int) (step - start.recorded)));
        return start;
    }
}
