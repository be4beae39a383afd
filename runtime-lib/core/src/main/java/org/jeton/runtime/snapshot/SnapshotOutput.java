package org.jeton.runtime.snapshot;

import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.WritableByteChannel;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32C;

/** Writes little-endian values through one small buffer, and after them their CRC-32C. */
public final class SnapshotOutput {
    static final int BUFFER_BYTES = 1 << 19;

    private final WritableByteChannel channel;
    private final ByteBuffer buffer = ByteBuffer.allocateDirect(BUFFER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private final CRC32C sum = new CRC32C();

    public SnapshotOutput(WritableByteChannel channel) {
        this.channel = channel;
    }

    static ValueLayout layoutOf(Class<?> element) {
        return switch (element.getName()) {
            case "byte" -> ValueLayout.JAVA_BYTE;
            case "short" -> ValueLayout.JAVA_SHORT_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);
            case "char" -> ValueLayout.JAVA_CHAR_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);
            case "int" -> ValueLayout.JAVA_INT_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);
            case "float" -> ValueLayout.JAVA_FLOAT_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);
            case "long" -> ValueLayout.JAVA_LONG_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);
            default -> ValueLayout.JAVA_DOUBLE_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);
        };
    }

    public void writeBoolean(boolean value) throws IOException {
        writeByte(value ? 1 : 0);
    }

    void writeByte(int value) throws IOException {
        room(1).put((byte) value);
    }

    public void writeInt(int value) throws IOException {
        room(Integer.BYTES).putInt(value);
    }

    public void writeLong(long value) throws IOException {
        room(Long.BYTES).putLong(value);
    }

    /** UTF-8 would lose half a surrogate pair, so all but ASCII goes as its chars. */
    public void writeText(String text) throws IOException {
        boolean ascii = text.chars().allMatch(unit -> unit < 128);
        writeBoolean(ascii);
        writeInt(text.length());
        writeElements(ascii ? text.getBytes(StandardCharsets.US_ASCII) : text.toCharArray());
    }

    /** Those of an array of a primitive type. */
    void writeElements(Object array) throws IOException {
        if (array instanceof boolean[] flags) {
            for (boolean flag : flags) {
                writeBoolean(flag);
            }
            return;
        }
        ValueLayout layout = layoutOf(array.getClass().getComponentType());
        int width = (int) layout.byteSize();
        for (int done = 0, length = Array.getLength(array); done < length; ) {
            int count = Math.min(length - done, room(width).remaining() / width);
            MemorySegment.copy(array, done, MemorySegment.ofBuffer(buffer), layout, 0, count);
            buffer.position(buffer.position() + count * width);
            done += count;
        }
    }

    /** Nothing may follow. */
    public void finish() throws IOException {
        flush();
        writeInt((int) sum.getValue());
        flush();
    }

    private ByteBuffer room(int bytes) throws IOException {
        if (buffer.remaining() < bytes) {
            flush();
        }
        return buffer;
    }

    private void flush() throws IOException {
        sum.update(buffer.flip());
        for (buffer.rewind(); buffer.hasRemaining(); ) {
            channel.write(buffer);
        }
        buffer.clear();
    }
}
