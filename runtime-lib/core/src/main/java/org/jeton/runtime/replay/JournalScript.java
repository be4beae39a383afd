package org.jeton.runtime.replay;

import java.util.List;
import org.jeton.runtime.trace.JournalEntry;

/**
 * The journals' entries for one call of a simulation. The tool sends those that are to be repeated, and gets those of
 * the steps that were new.
 *
 * @param whole whether the steps are those of a run in which nothing failed
 * @param codes empty if the very steps that it is about are taken; else those, and from the first other one on all are new
 * @param steps only those that have anything, in order
 * @param initialisers for the tool, those that are new; from it, all that it knows before the initial state
 */
@SuppressWarnings("ArrayRecordComponent")
public record JournalScript(
        Origin origin, boolean whole, long[] codes, List<Step> steps, List<Initialiser> initialisers) {
    public static final JournalScript NEW = new JournalScript(Origin.NEW, false, new long[0], List.of(), List.of());

    /** Where steps come from. */
    public enum Origin {
        /** They are taken for the first time. */
        NEW,
        /** The same simulation has taken them before. */
        HISTORY,
        /** They are those of a trace without journals. In its release, any transition but a serial one ran beside itself. */
        OLD_RUN,
        /** They are those of a trace, and the net has been edited since. */
        OTHER_RUN,
        /** They are those of a trace of this very net, and everything must come out the same. */
        SAME_RUN
    }

    /**
     * What is known of a step.
     *
     * @param index its place among the steps of the call; for an initial state, the rank
     * @param labels the texts of the values and labels in its record
     */
    public record Step(int index, List<JournalEntry> entries, List<String> labels, boolean quits) {}

    /** What a class's initialiser, a parameter's default or a rank's set-up has left. */
    public record Initialiser(int rank, String name, JournalEntry entry) {}
}
