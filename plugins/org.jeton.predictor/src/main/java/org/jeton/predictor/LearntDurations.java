package org.jeton.predictor;

import org.jeton.runtime.counting.TaskName;
import org.jspecify.annotations.Nullable;

/** The durations of firings in some earlier run. */
public interface LearntDurations {
    LearntDurations NONE = (_, _) -> -1;

    /** The nanoseconds of a firing of a transition, by its task if it names one; or -1 if nothing is known of it. */
    long nanos(String transition, @Nullable TaskName task);
}
