package org.jeton.verifier.store;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Numbers pairs of {@code int}s from 0, in the order in which they come. Any thread may call; only adding a pair takes a
 * lock, which is that of one segment.
 */
public final class PairTable {
    /** No pair has this number. */
    public static final int ABSENT = -1;

    private static final VarHandle SLOT = MethodHandles.arrayElementVarHandle(long[].class);
    private static final int PAGE_BITS = 12;
    private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;
    private static final int SEGMENTS = 64;

    /** An open hash table. A slot holds a pair's hash above its number plus one. */
    private static final class Segment {
        volatile long[] slots = new long[16];
        int used;
    }

    private final Segment[] segments = new Segment[SEGMENTS];
    private final AtomicInteger size = new AtomicInteger();
    private final int limit;
    private final int width;
    private volatile long[][] pages = {};

    /** A table of at most {@code limit} pairs, each with a note of 64 bits if it is {@code noted}. */
    public PairTable(int limit, boolean noted) {
        this.limit = limit;
        width = noted ? 2 : 1;
        Arrays.setAll(segments, _ -> new Segment());
    }

    /** A table that only memory limits, in which the pair of zeros is number 0. */
    static PairTable rootedAtZero(boolean noted) {
        PairTable table = new PairTable(Integer.MAX_VALUE, noted);
        table.add(0, 0);
        return table;
    }

    public static long pair(int first, int second) {
        return (long) first << Integer.SIZE | Integer.toUnsignedLong(second);
    }

    public static int first(long pair) {
        return (int) (pair >>> Integer.SIZE);
    }

    public static int second(long pair) {
        return (int) pair;
    }

    /** Spreads a pair's bits over all of the result's. */
    public static long hash(long pair) {
        long mixed = (pair ^ pair >>> 29) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ mixed >>> 32) * 0x94D049BB133111EBL;
        return mixed ^ mixed >>> 29;
    }

    public int size() {
        return size.get();
    }

    public long get(int number) {
        return pages[number >>> PAGE_BITS][(number & PAGE_MASK) * width];
    }

    /** The note that came with the pair when it was first added. */
    public long note(int number) {
        return pages[number >>> PAGE_BITS][(number & PAGE_MASK) * width + 1];
    }

    /** The pair's number, or {@link #ABSENT}. */
    public int find(long pair) {
        long hash = hash(pair);
        return find(segments[(int) hash & (SEGMENTS - 1)].slots, pair, first(hash));
    }

    private int find(long[] slots, long pair, int hash) {
        int mask = slots.length - 1;
        for (int at = hash & mask; ; at = (at + 1) & mask) {
            long slot = (long) SLOT.getAcquire(slots, at);
            if (slot == 0 || (first(slot) == hash && get(second(slot) - 1) == pair)) {
                return second(slot) - 1;
            }
        }
    }

    /** The pair's number, which is new if the pair is; {@link #ABSENT} if there is no room for it. */
    public int add(long pair, long note) {
        int number = find(pair);
        return number != ABSENT ? number : insert(pair, note);
    }

    private int insert(long pair, long note) {
        long hash = hash(pair);
        Segment segment = segments[(int) hash & (SEGMENTS - 1)];
        synchronized (segment) {
            int number = find(segment.slots, pair, first(hash));
            if (number != ABSENT) {
                return number;
            }
            // All that can run out of memory comes before a number is taken.
            if (segment.used >= segment.slots.length / 4 * 3) {
                segment.slots = doubled(segment.slots);
            }
            number = nextNumber();
            if (number != ABSENT) {
                long[] page = pages[number >>> PAGE_BITS];
                int at = (number & PAGE_MASK) * width;
                page[at + width - 1] = note;
                page[at] = pair;
                put(segment.slots, pair(first(hash), number + 1));
                segment.used++;
            }
            return number;
        }
    }

    private int nextNumber() {
        while (true) {
            int number = size.get();
            if (number == limit) {
                return ABSENT;
            }
            if (number >>> PAGE_BITS >= pages.length) {
                addPage(number >>> PAGE_BITS);
            }
            if (size.compareAndSet(number, number + 1)) {
                return number;
            }
        }
    }

    private synchronized void addPage(int index) {
        if (index == pages.length) {
            long[][] more = Arrays.copyOf(pages, index + 1);
            more[index] = new long[width << PAGE_BITS];
            pages = more;
        }
    }

    private static long[] doubled(long[] slots) {
        long[] larger = new long[2 * slots.length];
        for (long slot : slots) {
            if (slot != 0) {
                put(larger, slot);
            }
        }
        return larger;
    }

    private static void put(long[] slots, long slot) {
        int mask = slots.length - 1;
        int at = first(slot) & mask;
        while (slots[at] != 0) {
            at = (at + 1) & mask;
        }
        SLOT.setRelease(slots, at, slot);
    }

    /** Like {@link #add}, for a table whose being full is a lack of memory. */
    int number(int first, int second, long note) {
        int number = add(pair(first, second), note);
        if (number == ABSENT) {
            throw new OutOfMemoryError("a table has run out of numbers");
        }
        return number;
    }
}
