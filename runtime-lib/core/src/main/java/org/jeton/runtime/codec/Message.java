package org.jeton.runtime.codec;

import java.util.List;

/**
 * The first {@code length} bytes of an array, which nobody changes once the message is sent, and the large primitive
 * arrays that they refer to. In a message to be sent those blocks may still be the user's own, so they are copied just
 * once, by the transport; in a received one they become the user's.
 */
@SuppressWarnings("ArrayRecordComponent") // A defensive copy would double the cost of every packet.
public record Message(byte[] bytes, int length, List<Object> blocks) {
    public Message(byte[] bytes, int length) {
        this(bytes, length, List.of());
    }

    /** The bytes and the blocks together. */
    public long size() {
        long size = length;
        for (int i = 0; i < blocks.size(); i++) {
            size += ArrayBlocks.segment(blocks.get(i)).byteSize();
        }
        return size;
    }

    /** The same message with blocks of its own. */
    public Message detached() {
        return blocks.isEmpty()
                ? this
                : new Message(
                        bytes, length, blocks.stream().map(ArrayBlocks::copy).toList());
    }
}
