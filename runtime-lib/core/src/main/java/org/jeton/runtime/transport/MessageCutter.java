package org.jeton.runtime.transport;

import java.lang.foreign.MemorySegment;
import java.lang.reflect.Array;
import java.util.List;
import org.jeton.runtime.codec.ArrayBlocks;
import org.jeton.runtime.codec.Message;

/**
 * Writes a message as one stream of bytes, in fragments of any size but the first, which needs {@link #HEAD} bytes. The stream
 * has the number of the message's bytes and of its blocks, each block's kind and length, the bytes, and the blocks. All keep
 * the sender's byte order, so all hosts must share one.
 */
final class MessageCutter {
    static final int HEAD = 2 * Integer.BYTES;

    private final Message message;
    private MemorySegment piece;
    private long written;

    /** The index of the block in hand; the table and the bytes come before the first. */
    private int block = -2;

    private long left;

    MessageCutter(Message message) {
        this.message = message;
        List<Object> blocks = message.blocks();
        int[] table = new int[2 + 2 * blocks.size()];
        table[0] = message.length();
        table[1] = blocks.size();
        for (int i = 0; i < blocks.size(); i++) {
            table[2 + 2 * i] = ArrayBlocks.kindOf(blocks.get(i));
            table[3 + 2 * i] = Array.getLength(blocks.get(i));
        }
        piece = MemorySegment.ofArray(table);
        left = piece.byteSize() + message.size();
    }

    boolean hasMore() {
        return left > 0;
    }

    /** The size of the next fragment, if it may have so many bytes. */
    int next(int most) {
        return (int) Math.min(most, left);
    }

    void write(MemorySegment to, long start, int count) {
        left -= count;
        for (long at = start, end = start + count; at < end; ) {
            if (written == piece.byteSize()) {
                piece = ++block < 0
                        ? MemorySegment.ofArray(message.bytes()).asSlice(0, message.length())
                        : ArrayBlocks.segment(message.blocks().get(block));
                written = 0;
            }
            long part = Math.min(end - at, piece.byteSize() - written);
            NativeMemory.copy(piece, written, to, at, part);
            written += part;
            at += part;
        }
    }
}
