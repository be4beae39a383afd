package org.jeton.runtime.trace;

/**
 * A pause for garbage collection, or a compilation, in the JVM of some ranks.
 *
 * @param name the kind of pause, or the compiled method
 * @param start in nanoseconds, on the clock of whoever holds this
 */
public record JvmActivity(boolean isPause, String name, int firstRank, int ranks, long start, long nanos) {
    public long end() {
        return start + nanos;
    }
}
