package org.jeton.verifier;

import java.time.Duration;

/**
 * When a search stops short.
 *
 * @param bytes of the heap; the verifier keeps below what the JVM has in any case
 * @param firstFinding whether one finding is enough
 * @param pastGrowth whether to go on although the states are proved to have no end
 */
public record Limits(int states, Duration time, long bytes, boolean firstFinding, boolean pastGrowth) {
    /** The most states that can be asked for. */
    public static final int MOST_STATES = 2_000_000_000;

    public static final Limits DEFAULT = new Limits(10_000_000, Duration.ofDays(36_500), Long.MAX_VALUE, false, false);
}
