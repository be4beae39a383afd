package org.jeton.predictor;

/**
 * What a message costs.
 *
 * @param latency in nanoseconds
 * @param bandwidth in bytes a second; it may be infinite
 */
public record Network(long latency, double bandwidth, NetworkWarmUp warmUp) {
    public static final Network IDEAL = new Network(0, Double.POSITIVE_INFINITY, NetworkWarmUp.NONE);

    /** The nanoseconds for which so many bytes occupy their channel. */
    long transfer(long bytes) {
        return Math.round(Math.min(1e17, (double) bytes * 1e9 / bandwidth));
    }

    public Network withoutWarmUp() {
        return new Network(latency, bandwidth, NetworkWarmUp.NONE);
    }
}
