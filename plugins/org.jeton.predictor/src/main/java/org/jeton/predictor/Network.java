package org.jeton.predictor;

/**
 * What a message costs.
 *
 * @param latency in nanoseconds
 * @param bandwidth in bytes a second; it may be infinite
 * @param warmUp the nanoseconds that a rank's first bytes lose to the JIT and to fresh memory
 */
public record Network(long latency, double bandwidth, long warmUp) {
 /** The JIT has compiled a transport by the time that it has cut so many into fragments. */
 public static final long COLD_BYTES = 512 << 20;

    public static final Network IDEAL = new Network(0, Double.POSITIVE_INFINITY, 0);

    /** The nanoseconds for which so many bytes occupy their channel. */
    long transfer(long bytes) {
        return Math.round(Math.min(1e17, (double) bytes * 1e9 / bandwidth));
    }

/** What so many bytes take on top of that, after their rank has sent some already. */
long coldness(long sent, long bytes) {
return Math.round((double) warmUp * (double) Math.clamp(COLD_BYTES - sent, 0, bytes) / COLD_BYTES);
}

public Network withoutWarmUp() {
return new Network(latency, bandwidth, 0);
}
}
