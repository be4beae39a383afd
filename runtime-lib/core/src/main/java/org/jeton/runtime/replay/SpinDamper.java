package org.jeton.runtime.replay;

/**
 * Coarsens a nanosecond clock for a loop that spins on it, which would else put 30 MB a second into a trace. In a row of
 * readings less than a microsecond apart, the n-th may be n nanoseconds old, and none more than 0.1 ms.
 */
final class SpinDamper {
    private static final long SPINNING_NANOS = 1000;
    private static final long MOST_LAG_NANOS = 100_000;

    private long previous;
    private long shown;
    private long inRow;

    long show(long now) {
        inRow = Math.abs(now - previous) < SPINNING_NANOS ? Math.min(inRow + 1, MOST_LAG_NANOS) : 0;
        previous = now;
        if (Math.abs(now - shown) >= inRow) {
            shown = now;
        }
        return shown;
    }

    /** The next reading is exact. */
    void reset() {
        inRow = 0;
    }
}
