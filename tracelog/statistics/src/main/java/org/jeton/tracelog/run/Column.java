package org.jeton.tracelog.run;

import java.nio.LongBuffer;
import java.util.Arrays;

/** An endless array of numbers outside the heap. What was never set is 0, and takes no room. */
public final class Column implements AutoCloseable {
    private static final int BITS = 17;
    static final int CHUNK = 1 << BITS;

    /** Up to this length the first chunk doubles, since a run has many short columns. */
    private static final int SHORT = CHUNK / 16;

    private static final LongBuffer EMPTY = Store.inMemory(0);

    private final Store store;
    private LongBuffer[] chunks = {};
    private long size;

    Column(Store store) {
        this.store = store;
    }

    /** How many numbers have been added. */
    public long size() {
        return size;
    }

    public void add(long value) {
        set(size++, value);
    }

    public long get(long index) {
        int which = (int) (index >>> BITS);
        if (which >= chunks.length) {
            return 0;
        }
        LongBuffer chunk = chunks[which];
        int at = (int) index & (CHUNK - 1);
        return at < chunk.limit() ? chunk.get(at) : 0;
    }

    public void set(long index, long value) {
        int which = (int) (index >>> BITS);
        int at = (int) index & (CHUNK - 1);
        if (which >= chunks.length || at >= chunks[which].limit()) {
            grow(which, at);
        }
        chunks[which].put(at, value);
    }

    /** Two numbers in one; {@link #high} and a cast give them back. */
    public static long pair(int high, int low) {
        return (long) high << Integer.SIZE | Integer.toUnsignedLong(low);
    }

    public static int high(long pair) {
        return (int) (pair >> Integer.SIZE);
    }

    private void grow(int which, int at) {
        int known = chunks.length;
        if (which >= known) {
            chunks = Arrays.copyOf(chunks, 2 * which + 1);
            Arrays.fill(chunks, known, chunks.length, EMPTY);
        }
        LongBuffer old = chunks[which];
        LongBuffer larger = which == 0 && at < SHORT ? Store.inMemory(Math.max(16, 2 * at)) : store.take();
        chunks[which] = larger.put(0, old, 0, old.limit());
    }

    /** Gives its room to later columns. */
    @Override
    public void close() {
        Arrays.stream(chunks).filter(chunk -> chunk.limit() == CHUNK).forEach(store::giveBack);
        chunks = new LongBuffer[0];
        size = 0;
    }
}
