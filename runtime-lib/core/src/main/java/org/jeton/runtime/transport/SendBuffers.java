package org.jeton.runtime.transport;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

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

    /** By target, for those that have any. */
    private final Map<Integer, Addresses> pending = new HashMap<>();

    private final long scratch = NativeMemory.allocate(128);

    private int completedLate;

    SendBuffers() {
        Arrays.setAll(free, _ -> new Addresses());
    }

    /** A buffer with room for this payload. */
    long take(int bytes) {
        int sizeClass = Math.max(SMALLEST_CLASS, Integer.SIZE - Integer.numberOfLeadingZeros(bytes - 1));
        if (!free[sizeClass].isEmpty()) {
            return free[sizeClass].removeLast();
        }
        long buffer = NativeMemory.allocate(PAYLOAD + (1L << sizeClass));
        NativeMemory.setInt(buffer + SIZE_CLASS, sizeClass);
        return buffer;
    }

    void send(long buffer, int bytes, int target, int tag) {
        MpiCalls.startSend(buffer + PAYLOAD, bytes, target, tag, buffer);
        if (!isFreed(buffer)) {
            pending.computeIfAbsent(target, _ -> new Addresses()).addLast(buffer);
        }
    }

    /** Takes back the buffers of completed sends, and tells whether that was all of them. */
    boolean reclaim() {
        if (!pending.isEmpty()) {
            pending.values().removeIf(this::reclaim);
        }
        return pending.isEmpty();
    }

    /** How many sends have completed later than at once. */
    int completedLate() {
        return completedLate;
    }

    private boolean reclaim(Addresses sends) {
        while (!sends.isEmpty() && isFreed(sends.first())) {
            sends.removeFirst();
            completedLate++;
        }
        return sends.isEmpty();
    }

    private boolean isFreed(long buffer) {
        boolean done = MpiCalls.isDone(buffer, scratch, scratch + 8);
        if (done) {
            free[NativeMemory.intAt(buffer + SIZE_CLASS)].addLast(buffer);
        }
        return done;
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

        void removeFirst() {
            head = (head + 1) & (ring.length - 1);
            size--;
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
