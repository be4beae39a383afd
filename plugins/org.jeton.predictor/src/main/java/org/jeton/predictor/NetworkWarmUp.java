package org.jeton.predictor;

/**
 * The nanoseconds that a rank's first sends lose to the JIT and to fresh memory.
 *
 * @param ofMessages what its first {@link #COLD_MESSAGES} lose together, whatever their size
 * @param ofBytes what its first {@link #COLD_BYTES} lose on top of that
 */
public record NetworkWarmUp(long ofMessages, long ofBytes) {
    public static final NetworkWarmUp NONE = new NetworkWarmUp(0, 0);

    // By then the JIT has compiled most of a transport.
    public static final int COLD_MESSAGES = 20_000;
    public static final long COLD_BYTES = 512 << 20;

    /** What a rank has lost once it has sent so much. Messages get cheaper by degrees, as the JIT goes through its tiers. */
    long lostBy(long messages, long bytes) {
        return Math.round((double) ofMessages * Math.sqrt(Math.min(1, (double) messages / COLD_MESSAGES))
                + (double) ofBytes * Math.min(1, (double) bytes / COLD_BYTES));
    }
}
