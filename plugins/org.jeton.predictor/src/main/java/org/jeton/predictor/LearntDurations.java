package org.jeton.predictor;

import org.jeton.runtime.counting.TaskName;
import org.jspecify.annotations.Nullable;

/** The durations of firings in some earlier run. */
public interface LearntDurations {
    LearntDurations NONE = (_, _, _) -> -1;

    /** The nanoseconds of a rank's next firing of a transition, by its task if it names one; or -1 to have it measured. */
    long nanos(String transition, @Nullable TaskName task, int rank);

    /** What a firing costs that has taken some nanoseconds here. */
    default long measured(String transition, long nanos) {
        return nanos;
    }

    /** A firing has sent so many bytes by now. */
    default void sent(String transition, long bytes) {}

    /** The part of a collective's learnt time that went to moving its messages, which the network need not charge again. */
    default long exchangeIn(String transition) {
        return 0;
    }
}
