package org.jeton.runtime.transport;

import org.jeton.runtime.codec.Message;
import org.jspecify.annotations.Nullable;

/**
 * One rank's end of the channels between ranks. Messages from one rank to another arrive whole and in order. One
 * thread at a time may send and poll.
 */
public interface Transport {
    int rank();

    int size();

    /** Sends a message of at least one byte to another rank, without waiting for it to poll. Its blocks are copied by the time this returns. */
    void send(int target, Message message);

    /** The next packet, or null if none has arrived. This also moves earlier sends along. */
    @Nullable
    Packet poll();

    /** False only if polling now would be in vain. Any thread may ask. */
    default boolean mayHavePacket() {
        return true;
    }

    /**
     * A number that changes when part of a long message has moved. Over a network a library may move it only while it
     * is polled, so an idle rank must not doze meanwhile. Any thread may ask, and get a value that is a little old.
     */
    default int progress() {
        return 0;
    }

    /** False only if polling now would be in vain. It is much less work than a poll, and for the thread that may poll. */
    default boolean peek() {
        return true;
    }

    /** The rank has nothing to do, so this is the time to prepare for what may come. */
    default void idle() {}

    /** Asks for a call, on any thread, after each arrival. False means that this transport can only be polled. */
    default boolean onArrival(Runnable listener) {
        return false;
    }

    /** How many threads of its own the transport needs to run while ranks wait. */
    default int helperThreads() {
        return 0;
    }

    /** Completes the sends and lets go. Every rank calls it, after it has polled all that was sent to it. */
    default void close() {}
}
