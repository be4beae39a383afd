package org.jeton.verifier.step;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What came of running some of the net's Java.
 *
 * @param blocked the line that disables a transition, counted from 1; else 0
 * @param values the numbers that it made, such as what is left in the queues that a start has looked at
 * @param failure the report if it threw
 * @param failsLate whether that happens only at the finish
 */
@SuppressWarnings("ArrayRecordComponent") // Nothing changes it, and it is compared by content.
record ExecutionResult(
        int blocked,
        int[] values,
        Outputs outputs,
        @Nullable String failure,
        boolean failsLate) {
    static ExecutionResult blockedAt(int line) {
        return new ExecutionResult(line, new int[0], Outputs.NONE, null, false);
    }

    static ExecutionResult of(int... values) {
        return new ExecutionResult(0, values, Outputs.NONE, null, false);
    }

    static ExecutionResult failed(String report, boolean late) {
        return new ExecutionResult(0, new int[0], Outputs.NONE, report, late);
    }

    /** A failure's wording may differ from run to run. */
    boolean agreesWith(ExecutionResult other) {
        return blocked == other.blocked
                && Arrays.equals(values, other.values)
                && outputs.equals(other.outputs)
                && (failure == null) == (other.failure == null);
    }
}
