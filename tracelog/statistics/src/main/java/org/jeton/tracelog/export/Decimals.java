package org.jeton.tracelog.export;

/** Exact times, the same in every locale. */
final class Decimals {
    private Decimals() {}

    static StringBuilder seconds(StringBuilder to, long nanos) {
        return append(to, nanos, 1_000_000_000);
    }

    static StringBuilder micros(StringBuilder to, long nanos) {
        return append(to, nanos, 1000);
    }

    private static StringBuilder append(StringBuilder to, long nanos, long unit) {
        int point = to.append(nanos / unit).length();
        // The unit's leading 1 pads the fraction with zeros, and then gives way to the point.
        to.append(unit + nanos % unit).setCharAt(point, '.');
        return to;
    }
}
