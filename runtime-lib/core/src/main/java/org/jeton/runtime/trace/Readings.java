package org.jeton.runtime.trace;

import java.util.Arrays;

/** Collects the values that code reads from up to four sources, as runs of equal values. */
public final class Readings {
    static final int SOURCE_BITS = 2;
    static final int SOURCES = 1 << SOURCE_BITS;

    /** Later readings are dropped, so that a step of many hours cannot exhaust the heap. */
    private static final int MOST_BYTES = 16 << 20;

    private final RecordBuffer runs = new RecordBuffer();

    // By source: the value of its last run that is written, and the run that is still growing.
    private final long[] written = new long[SOURCES];
    private final long[] values = new long[SOURCES];
    private final long[] counts = new long[SOURCES];
    private boolean empty = true;

    public void add(int source, long value) {
        if (value != values[source]) {
            endRun(source);
            values[source] = value;
        }
        counts[source]++;
        empty = false;
    }

    public boolean isEmpty() {
        return empty;
    }

    private void endRun(int source) {
        if (counts[source] > 0 && runs.length < MOST_BYTES) {
            runs.number(counts[source] << SOURCE_BITS | source);
            runs.signed(values[source] - written[source]);
            written[source] = values[source];
        }
        counts[source] = 0;
    }

    /** Gives all for a {@link RecordedReadings}, and is empty again. */
    public byte[] drain() {
        if (!empty) {
            for (int source = 0; source < SOURCES; source++) {
                endRun(source);
            }
            Arrays.fill(written, 0);
            empty = true;
        }
        return runs.drain();
    }
}
