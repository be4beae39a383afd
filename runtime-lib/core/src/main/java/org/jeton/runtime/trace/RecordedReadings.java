package org.jeton.runtime.trace;

/** Gives back what {@link Readings} has collected. Each source keeps its own order. */
public final class RecordedReadings {
    private final byte[] runs;

    // By source: where its next run is looked for, and the present run.
    private final int[] positions = new int[Readings.SOURCES];
    private final long[] values = new long[Readings.SOURCES];
    private final long[] left = new long[Readings.SOURCES];

    public RecordedReadings(byte[] runs) {
        this.runs = runs;
    }

    /** Moves to a source's next reading, and tells whether there is one. */
    public boolean advance(int source) {
        while (left[source] == 0 && positions[source] < runs.length) {
            long head = number(source);
            long change = number(source);
            if ((head & (Readings.SOURCES - 1)) == source) {
                left[source] = head >>> Readings.SOURCE_BITS;
                values[source] += (change >>> 1) ^ -(change & 1);
            }
        }
        if (left[source] == 0) {
            return false;
        }
        left[source]--;
        return true;
    }

    public long value(int source) {
        return values[source];
    }

    private long number(int source) {
        long number = 0;
        boolean more = true;
        for (int shift = 0; more && positions[source] < runs.length; shift += 7) {
            byte part = runs[positions[source]++];
            number |= (part & 0x7FL) << shift;
            more = part < 0;
        }
        return number;
    }
}
