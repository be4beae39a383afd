package org.jeton.charts;

/**
 * What a chart's scales span, apart from time.
 *
 * @param low with {@code high}, its durations, delays or values
 * @param most its highest count or share
 */
public record Extent(double low, double high, double most) {
    public static final Extent NONE = new Extent(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, 0);

    public Extent union(Extent other) {
        return new Extent(Math.min(low, other.low), Math.max(high, other.high), Math.max(most, other.most));
    }
}
