package org.jeton.runtime.codec;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds one message after another, little-endian. One thread at a time may use it. */
public final class Encoder {
    /** The most bytes in one message, beside its blocks. */
    public static final int MAX_BYTES = Integer.MAX_VALUE - 8;

    /** The most levels of objects within objects. */
    public static final int MAX_DEPTH = 100_000;

    static final VarHandle SHORTS = MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.LITTLE_ENDIAN);
    static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private static final int FIRST_CAPACITY = 256;
    private static final int KEPT_CAPACITY = 64 * 1024;

    /** Shallow tokens are the rule, so cycles are looked for only below this depth. */
    private static final int WATCHED_DEPTH = 16;

    private final KnownTypes types;
    private final Set<Object> path = Collections.newSetFromMap(new IdentityHashMap<>());
    private byte[] bytes = new byte[FIRST_CAPACITY];
    private int length;
    private int depth;
    private int parts;
    private boolean borrowing;
    private boolean unordered;
    private boolean lastUnordered;
    private List<Object> blocks = List.of();

    public Encoder(KnownTypes types) {
        this.types = types;
    }

    KnownTypes types() {
        return types;
    }

    /** Ends the message. The result is the caller's, and the encoder is empty again. */
    public Message finish() {
        Message message;
        if (bytes.length > KEPT_CAPACITY) {
            message = new Message(bytes, length, blocks, blocks.isEmpty());
            bytes = new byte[FIRST_CAPACITY];
        } else {
            message = new Message(Arrays.copyOf(bytes, length), length, blocks, blocks.isEmpty());
        }
        length = 0;
        parts = 0;
        lastUnordered = unordered;
        unordered = false;
        borrowing = false;
        if (!blocks.isEmpty()) {
            blocks = List.of();
        }
        return message;
    }

    /** The bytes of the present message so far, without its blocks. */
    public int length() {
        return length;
    }

    /** How many objects inside tokens the present message holds. */
    public int parts() {
        return parts;
    }

    /** The present message may list things in an order that is another in another JVM. */
    void noteUnordered() {
        unordered = true;
    }

    /** Whether equal tokens always give the very bytes of the message that was finished last. */
    public boolean wasOrdered() {
        return !lastUnordered;
    }

    /** Lets the present message refer to large arrays as its blocks, instead of holding copies. */
    public void borrowBlocks() {
        borrowing = true;
    }

    /** Writes whether an array of this size goes as a block, and if it does, takes it. */
    boolean writeBlock(Object array, long size) {
        boolean borrowed = borrowing && size >= ArrayBlocks.LEAST_BYTES && !(array instanceof boolean[]);
        writeBoolean(borrowed);
        if (borrowed) {
            addBlock(array);
        }
        return borrowed;
    }

    private void addBlock(Object array) {
        blocks = blocks.isEmpty() ? new ArrayList<>(2) : blocks;
        blocks.add(array);
    }

    public void writeBoolean(boolean value) {
        writeByte((byte) (value ? 1 : 0));
    }

    public void writeByte(byte value) {
        int at = reserve(Byte.BYTES);
        bytes[at] = value;
    }

    public void writeShort(short value) {
        int at = reserve(Short.BYTES);
        SHORTS.set(bytes, at, value);
    }

    public void writeChar(char value) {
        writeShort((short) value);
    }

    public void writeInt(int value) {
        int at = reserve(Integer.BYTES);
        INTS.set(bytes, at, value);
    }

    public void writeLong(long value) {
        int at = reserve(Long.BYTES);
        LONGS.set(bytes, at, value);
    }

    public void writeFloat(float value) {
        writeInt(Float.floatToRawIntBits(value));
    }

    public void writeDouble(double value) {
        writeLong(Double.doubleToRawLongBits(value));
    }

    /** Writes another message inside this one, and borrows its blocks. */
    public void writeWithBlocks(Message message) {
        writeMessage(message);
        writeInt(message.blocks().size());
        for (int i = 0; i < message.blocks().size(); i++) {
            addBlock(message.blocks().get(i));
        }
    }

    /** Writes another message's bytes inside this one. */
    public void writeMessage(Message message) {
        writeInt(message.length());
        int at = reserve(message.length());
        System.arraycopy(message.bytes(), 0, bytes, at, message.length());
    }

    /** Writes a part of a token, which may be null. */
    public <T> void write(Codec<T> codec, @Nullable T value) {
        writeBoolean(value != null);
        if (value == null) {
            return;
        }
        parts++;
        if (++depth <= WATCHED_DEPTH) {
            codec.write(this, value);
        } else {
            writeDeep(codec, value);
        }
        depth--;
    }

    private <T> void writeDeep(Codec<T> codec, T value) {
        if (depth > MAX_DEPTH) {
            throw new RunException("a token cannot travel: it is nested more than " + MAX_DEPTH + " levels deep");
        }
        if (!path.add(value)) {
            throw new RunException("a token cannot travel: it is cyclic (a "
                    + value.getClass().getSimpleName() + " in it contains itself)");
        }
        codec.write(this, value);
        path.remove(value);
    }

    /** Writes a count, and gives the room for that many elements of a width. */
    ByteBuffer room(int count, int width) {
        writeInt(count);
        int at = reserve((long) count * width);
        return ByteBuffer.wrap(bytes, at, count * width).order(ByteOrder.LITTLE_ENDIAN);
    }

    private int reserve(long count) {
        int at = length;
        if (count > bytes.length - at) {
            grow(at + count);
        }
        length = at + (int) count;
        return at;
    }

    private void grow(long needed) {
        if (needed > MAX_BYTES) {
            throw new RunException("a packet cannot travel: beside its arrays of numbers it is larger than the limit of"
                    + " 2 GiB; send it in parts");
        }
        // The slack lets the few fields after one huge array fit without a second copy.
        long capacity = Math.max(needed + FIRST_CAPACITY, 2L * bytes.length);
        bytes = Arrays.copyOf(bytes, (int) Math.min(MAX_BYTES, capacity));
    }
}
