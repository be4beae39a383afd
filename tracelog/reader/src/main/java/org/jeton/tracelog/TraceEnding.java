package org.jeton.tracelog;

import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.jeton.runtime.terminal.Outcome;

/**
 * How a trace ends.
 *
 * @param cut whether steps of the run may be missing
 * @param why a sentence for users; empty unless it is cut
 * @param exitCode the run's, if the trace goes that far
 * @param report what the run printed about its end, such as a deadlock or an exception; may be empty
 */
public record TraceEnding(boolean cut, String why, OptionalInt exitCode, String report) {
    private static final int DONE = 0;
    private static final int FINDING = 3;

    /** The exit code of a process that a signal ended is this plus the signal. */
    private static final int SIGNALLED = 128;

    static TraceEnding of(TraceBlocks blocks, TraceIndex index) {
        String why = why(blocks, index);
        return new TraceEnding(!why.isEmpty(), why, blocks.exitCode, blocks.report);
    }

    private static String why(TraceBlocks blocks, TraceIndex index) {
        int code = blocks.exitCode.orElse(DONE);
        if (code == Outcome.SAVED) {
            return "The run has saved a checkpoint and stopped, and the trace ends there.";
        }
        if (code != DONE && code != FINDING) {
            return "The run " + (code > SIGNALLED ? "was interrupted" : "failed") + " with exit code " + code
                    + ", and the trace ends there.";
        }
        OptionalLong damage = index.damage.isPresent() ? index.damage : blocks.damage;
        if (damage.isPresent()) {
            return "The trace is damaged at byte " + damage.getAsLong() + ", and shows the run only up to there.";
        }
        if (blocks.exitCode.isEmpty()) {
            return "The trace has no end: the run was killed or is still going, or the file was cut short.";
        }
        OptionalInt open = IntStream.range(0, blocks.shape.ranks)
                .filter(rank -> !blocks.byRank.get(rank).closed)
                .findFirst();
        if (open.isPresent()) {
            return "Tracing stopped on rank " + open.getAsInt() + " before the run ended.";
        }
        return index.stuckRank.isEmpty()
                ? ""
                : "The trace is damaged: it lacks the cause of a step of rank " + index.stuckRank.getAsInt() + ".";
    }
}
