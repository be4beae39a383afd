package org.jeton.runtime.codec;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads what an {@link Encoder} wrote, and refuses counts that the message is too short to hold. */
public final class Decoder {
    private final KnownTypes types;
    private final byte[] bytes;
    private final int length;
    private final List<Object> blocks;
    private int blocksRead;
    private int position;
    private int depth;

    public Decoder(KnownTypes types, Message message) {
        this.types = types;
        bytes = message.bytes();
        length = message.length();
        blocks = message.blocks();
    }

    KnownTypes types() {
        return types;
    }

    public boolean hasMore() {
        return position < length;
    }

    public boolean readBoolean() {
        return readByte() != 0;
    }

    public byte readByte() {
        return bytes[advance(Byte.BYTES)];
    }

    public short readShort() {
        return (short) Encoder.SHORTS.get(bytes, advance(Short.BYTES));
    }

    public char readChar() {
        return (char) readShort();
    }

    public int readInt() {
        return (int) Encoder.INTS.get(bytes, advance(Integer.BYTES));
    }

    public long readLong() {
        return (long) Encoder.LONGS.get(bytes, advance(Long.BYTES));
    }

    public float readFloat() {
        return Float.intBitsToFloat(readInt());
    }

    public double readDouble() {
        return Double.longBitsToDouble(readLong());
    }

    /** Reads what {@link Encoder#writeWithBlocks} wrote, from a message that owns its blocks. */
    public Message readWithBlocks() {
        Message bare = readMessage();
        int count = readIndex(blocks.size() - blocksRead + 1);
        blocksRead += count;
        return count == 0
                ? bare
                : new Message(bare.bytes(), bare.length(), blocks.subList(blocksRead - count, blocksRead), true);
    }

    public Message readMessage() {
        int count = readCount();
        int at = advance(count);
        return new Message(Arrays.copyOfRange(bytes, at, at + count), count);
    }

    /** Reads a part of a token, which may be null. */
    public <T> @Nullable T read(Codec<T> codec) {
        if (!readBoolean()) {
            return null;
        }
        if (++depth > Encoder.MAX_DEPTH) {
            throw damaged();
        }
        T value = codec.read(this);
        depth--;
        return value;
    }

    /** Reads the number of elements to come, each of which takes at least a byte. */
    int readCount() {
        int count = readInt();
        if (count < 0 || count > length - position) {
            throw damaged();
        }
        return count;
    }

    /** Reads an index below a bound. */
    public int readIndex(int bound) {
        int index = readInt();
        if (index < 0 || index >= bound) {
            throw damaged();
        }
        return index;
    }

    Object nextBlock(Scalar element) {
        if (blocksRead == blocks.size()
                || blocks.get(blocksRead).getClass().getComponentType() != element.primitive()) {
            throw damaged();
        }
        return blocks.get(blocksRead++);
    }

    /** The elements that {@link Encoder#room} held. */
    ByteBuffer elements(int width) {
        long count = (long) readCount() * width;
        return ByteBuffer.wrap(bytes, advance(count), (int) count).order(ByteOrder.LITTLE_ENDIAN);
    }

    private int advance(long count) {
        int at = position;
        if (count > length - at) {
            throw damaged();
        }
        position = at + (int) count;
        return at;
    }

    static RunException damaged() {
        return new RunException("a packet is damaged; do all ranks run the same build of the net?");
    }

    /** What it has yet to read. */
    public Message rest() {
        return new Message(
                Arrays.copyOfRange(bytes, position, length),
                length - position,
                blocks.subList(blocksRead, blocks.size()),
                true);
    }
}
