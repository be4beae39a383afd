package org.jeton.runtime.place;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place that only ever loses its first token, and whose tokens' sources nobody reads: a ring buffer. */
public final class Fifo<T> extends Place<T> {
    private long head;
    private long tail;
    private int mask = FIRST_CAPACITY - 1;

    /** The lesser of the capacity and the mark, so that one comparison serves both. */
    private int quickSize = FIRST_CAPACITY;

    public Fifo(String name, TokenType<T> type) {
        super(name, type);
    }

    @Override
    public int size() {
        return (int) (tail - head);
    }

    @Override
    public boolean isEmpty() {
        return head == tail;
    }

    @Override
    public int first() {
        return head == tail ? NONE : (int) head & mask;
    }

    @Override
    public int next(int slot) {
        int next = (slot + 1) & mask;
        return next == ((int) tail & mask) ? NONE : next;
    }

    /** Removes the first token, which the slot must be. */
    @Override
    public void remove(int slot) {
        if (scalar == null) {
            objects[slot] = null;
        }
        head++;
        changed();
    }

    public void clear() {
        while (head != tail) {
            remove(first());
        }
    }

    @Override
    public long identity(int slot) {
        return slot == NONE ? NONE : head + ((slot - (int) head) & mask);
    }

    @Override
    public long version() {
        return head + tail;
    }

    @Override
    public long frontVersion(int count) {
        return head + Math.min(tail, head + count);
    }

    @Override
    int allocate() {
        if (tail - head >= quickSize) {
            makeRoom();
        }
        return (int) tail & mask;
    }

    private void makeRoom() {
        if (tail - head > mask) {
            grow();
            markAt(mark);
        }
        checkMark();
    }

    @Override
    public void markAt(int tokens) {
        super.markAt(tokens);
        quickSize = Math.min(tokens, mask + 1);
    }

    @Override
    List<Object> sample(int most) {
        List<Object> tokens = new ArrayList<>();
        for (long at = tail - 1; at >= head && tokens.size() < most; at -= Math.max(1, size() / most) | 1) {
            tokens.add(get((int) at & mask));
        }
        return tokens;
    }

    @Override
    void link(int slot, int source) {
        tail++;
        changed();
    }

    /** Doubles the ring. A position keeps its slot or moves up by the old capacity, as its next bit says. */
    private void grow() {
        int old = mask + 1;
        int capacity = grownCapacity(old);
        long[] newBits = scalar == null ? bits : new long[capacity];
        @Nullable Object[] newObjects = scalar == null ? new Object[capacity] : objects;
        Object from = scalar == null ? objects : bits;
        Object to = scalar == null ? newObjects : newBits;
        int start = (int) head & mask;
        System.arraycopy(from, start, to, (int) head & (capacity - 1), old - start);
        System.arraycopy(from, 0, to, (int) (head + old - start) & (capacity - 1), start);
        bits = newBits;
        objects = newObjects;
        mask = capacity - 1;
    }
}
