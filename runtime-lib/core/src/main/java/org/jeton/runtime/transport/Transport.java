package org.jeton.runtime.transport;

import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jeton.runtime.codec.ArrayPool;
import org.jeton.runtime.codec.Message;
import org.jspecify.annotations.Nullable;

/**
 * One rank's end of the channels between ranks. Messages from one rank to another arrive whole and in order. One
 * thread at a time may send and poll.
 */
public abstract class Transport {
    /** Packets that have arrived while nobody asked for them. */
    final Queue<Packet> kept = new ArrayDeque<>();

    private final int rank;
    private final int size;
    private final ArrayPool spares;

    protected Transport(int rank, int size, int ranksInProcess) {
        this.rank = rank;
        this.size = size;
        spares = new ArrayPool(ranksInProcess);
    }

    public final int rank() {
        return rank;
    }

    public final int size() {
        return size;
    }

    /** Where the rank's copies of arrays come from. */
    public final ArrayPool spares() {
        return spares;
    }

    /**
     * Sends a message of at least one byte to another rank, whether or not that polls. Blocks that the message owns are the
     * transport's from then on, and others are copied by the time this returns.
     */
    public abstract void send(int target, Message message);

    /** The next packet, or null if none has arrived. This also moves earlier sends along. */
    public final @Nullable Packet poll() {
        return kept.isEmpty() ? receive() : kept.remove();
    }

    /** As {@link #poll}, for what has not been kept. */
    protected abstract @Nullable Packet receive();

    /** Before a run: waits for the next message of one rank, and keeps those of others for later. */
    public final Message awaitFrom(int source) {
        for (Iterator<Packet> earlier = kept.iterator(); earlier.hasNext(); ) {
            Packet packet = earlier.next();
            if (packet.source() == source) {
                earlier.remove();
                return packet.message();
            }
        }
        while (true) {
            Packet packet = receive();
            if (packet == null) {
                LockSupport.parkNanos(TimeUnit.MICROSECONDS.toNanos(200));
            } else if (packet.source() == source) {
                return packet.message();
            } else {
                kept.add(packet);
            }
        }
    }

    /** False only if polling now would be in vain. Any thread may ask. */
    public boolean mayHavePacket() {
        return true;
    }

    /**
     * A number that changes when part of a long message has moved. Over a network a library may move it only while it
     * is polled, so an idle rank must not doze meanwhile. Any thread may ask, and get a value that is a little old.
     */
    public int progress() {
        return 0;
    }

    /** False only if polling now would be in vain. It is much less work than a poll, and for the thread that may poll. */
    public boolean peek() {
        return true;
    }

    /** The rank has nothing to do, so this is the time to prepare for what may come. */
    public void idle() {}

    /** Asks for a call, on any thread, after each arrival. False means that this transport can only be polled. */
    public boolean onArrival(Runnable listener) {
        return false;
    }

    /** How many threads of its own the transport needs to run while ranks wait. */
    public int helperThreads() {
        return 0;
    }

    /** Completes the sends and lets go. Every rank calls it, after it has polled all that was sent to it. */
    public void close() {}
}
