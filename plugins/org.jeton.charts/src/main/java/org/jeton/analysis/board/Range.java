package org.jeton.analysis.board;

/** A stretch of a run's time, in nanoseconds since its start. It is at least one long. */
public record Range(long from, long to) {
    public Range {
        to = Math.max(to, from + 1);
    }

    public long length() {
        return to - from;
    }
}
