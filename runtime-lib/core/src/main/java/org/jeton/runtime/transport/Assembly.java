package org.jeton.runtime.transport;

import java.util.Arrays;
import org.jeton.runtime.codec.Encoder;
import org.jeton.runtime.codec.Message;
import org.jspecify.annotations.Nullable;

/** Puts together the long messages that arrive in chunks. A channel has one under way at most. */
final class Assembly {
    private static final byte[] NONE = {};

    private final byte[][] messages;
    private final int[] filled;

    Assembly(int ranks) {
        messages = new byte[ranks][];
        Arrays.fill(messages, NONE);
        filled = new int[ranks];
    }

    void begin(int source, int length) {
        if (length <= 0 || length > Encoder.MAX_BYTES) {
            throw new TransportException("rank " + source + " announced a message of " + length + " bytes", null);
        }
        messages[source] = new byte[length];
        filled[source] = 0;
    }

    /** The array that a source's next chunk belongs in. */
    byte[] bytes(int source) {
        return messages[source];
    }

    /** Where in the array it belongs. */
    int offset(int source) {
        return filled[source];
    }

    /** Counts a chunk, and gives the packet if that was its last. */
    @Nullable
    Packet add(int source, int count) {
        byte[] bytes = bytes(source);
        filled[source] += count;
        if (filled[source] < bytes.length) {
            return null;
        }
        messages[source] = NONE;
        return new Packet(source, new Message(bytes, bytes.length));
    }
}
