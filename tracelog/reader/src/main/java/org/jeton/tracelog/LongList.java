package org.jeton.tracelog;

import java.util.Arrays;

/** A growing list in a store. Each of its segments is twice as long as the one before, so the heap holds few. */
final class LongList {
    private static final int FIRST_BITS = 2;

    /** Reads on from an index. */
    final class Reader {
        private long next;

        private Reader(long from) {
            next = from;
        }

        long next() {
            return get(next++);
        }

        int nextInt() {
            return (int) next();
        }
    }

    private final LongStore store;
    private long[] segments = {};
    private long size;

    LongList(LongStore store) {
        this.store = store;
    }

    long size() {
        return size;
    }

    void add(long value) {
        long shifted = size + (1 << FIRST_BITS);
        if ((shifted & (shifted - 1)) == 0) {
            segments = Arrays.copyOf(segments, segments.length + 1);
            segments[segments.length - 1] = store.reserve(shifted);
        }
        set(size++, value);
    }

    long get(long index) {
        return store.get(address(index));
    }

    void set(long index, long value) {
        store.set(address(index), value);
    }

    Reader from(long index) {
        return new Reader(index);
    }

    /** In a list that never descends: the last index whose number is at most this, or 0. */
    long floor(long value) {
        long low = 0;
        for (long high = size; high - low > 1; ) {
            long middle = (low + high) >>> 1;
            if (get(middle) <= value) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private long address(long index) {
        long shifted = index + (1 << FIRST_BITS);
        int bit = Long.SIZE - 1 - Long.numberOfLeadingZeros(shifted);
        return segments[bit - FIRST_BITS] + shifted - (1L << bit);
    }
}
