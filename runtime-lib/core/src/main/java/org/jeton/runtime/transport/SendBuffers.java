package org.jeton.runtime.transport;

import java.lang.foreign.ValueLayout;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The native buffers of sends that MPI has yet to complete, and a pool of free ones by size. A buffer starts with its
 * request.
 */
final class SendBuffers {
    /** The offset of the payload in a buffer. */
    static final int PAYLOAD = 16;

    private static final int SIZE_CLASS = 8;
    private static final int SMALLEST_CLASS = 6;

    private final Addresses[] free = new Addresses[Integer.SIZE];
    private final Addresses[] pending;
    private final BitSet busy = new BitSet();
    private final long scratch = MpiCalls.allocate(128);

    private int completedLate;

    SendBuffers(int ranks) {
        pending = new Addresses[ranks];
        Arrays.setAll(free, _ -> new Addresses());
        Arrays.setAll(pending, _ -> new Addresses());
    }

    /** A buffer with room for this payload. */
    long take(int bytes) {
        int sizeClass = Math.max(SMALLEST_CLASS, Integer.SIZE - Integer.numberOfLeadingZeros(bytes - 1));
        if (!free[sizeClass].isEmpty()) {
            return free[sizeClass].removeLast();
        }
        long buffer = MpiCalls.allocate(PAYLOAD + (1L << sizeClass));
        MpiCalls.MEMORY.set(ValueLayout.JAVA_INT, buffer + SIZE_CLASS, sizeClass);
        return buffer;
    }

    void send(long buffer, int bytes, int target, int tag) {
        MpiCalls.startSend(buffer + PAYLOAD, bytes, target, tag, buffer);
        pending[target].addLast(buffer);
        busy.set(target);
        reclaim(target);
    }

    /** Takes back the buffers of completed sends, and tells whether that was all of them. */
    boolean reclaim() {
        for (int target = busy.nextSetBit(0); target >= 0; target = busy.nextSetBit(target + 1)) {
            completedLate += reclaim(target);
        }
        return busy.isEmpty();
    }

    /** How many sends have completed later than at once. */
    int completedLate() {
        return completedLate;
    }

    private int reclaim(int target) {
        Addresses sends = pending[target];
        int completed = 0;
        while (MpiCalls.isDone(sends.first(), scratch, scratch + 8)) {
            long buffer = sends.removeFirst();
            free[MpiCalls.intAt(buffer + SIZE_CLASS)].addLast(buffer);
            completed++;
            if (sends.isEmpty()) {
                busy.clear(target);
                break;
            }
        }
        return completed;
    }

    /** A ring of unboxed addresses. */
    private static final class Addresses {
        private long[] ring = new long[4];
        private int head;
        private int size;

        boolean isEmpty() {
            return size == 0;
        }

        long first() {
            return ring[head];
        }

        long removeFirst() {
            long first = ring[head];
            head = (head + 1) & (ring.length - 1);
            size--;
            return first;
        }

        long removeLast() {
            return ring[(head + --size) & (ring.length - 1)];
        }

        void addLast(long address) {
            if (size == ring.length) {
                ring = Arrays.copyOf(ring, 2 * size);
                System.arraycopy(ring, 0, ring, size, head);
            }
            ring[(head + size++) & (ring.length - 1)] = address;
        }
    }
}
