package org.jeton.runtime.codec;

import java.util.ArrayList;
import java.util.List;

/**
 * The first {@code length} bytes of an array, which nobody changes once the message is sent, and the large primitive
 * arrays that they refer to.
 *
 * @param owned whether nothing else can reach the blocks, so that whoever is given the message may keep them; if not, it has
 *     to copy them
 */
@SuppressWarnings("ArrayRecordComponent") // A defensive copy would double the cost of every packet.
public record Message(byte[] bytes, int length, List<Object> blocks, boolean owned) {
    public Message(byte[] bytes, int length) {
        this(bytes, length, List.of(), true);
    }

    /** The bytes and the blocks together. */
    public long size() {
        long size = length;
        for (int i = 0; i < blocks.size(); i++) {
            size += ArrayBlocks.byteSize(blocks.get(i));
        }
        return size;
    }

    /** The same message with blocks of its own. */
    public Message detached(ArrayPool spares) {
        if (owned) {
            return this;
        }
        List<Object> copies = new ArrayList<>(blocks.size());
        for (int i = 0; i < blocks.size(); i++) {
            copies.add(spares.copyOf(blocks.get(i)));
        }
        return new Message(bytes, length, copies, true);
    }

    /** The same message for somebody who may not keep its blocks. */
    public Message lent() {
        return blocks.isEmpty() ? this : new Message(bytes, length, blocks, false);
    }

    /** The same message, once all others have let go of its blocks. */
    public Message handedOver() {
        return owned ? this : new Message(bytes, length, blocks, true);
    }
}
