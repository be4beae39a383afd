package org.jeton.runtime.snapshot;

import java.io.EOFException;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.channels.ReadableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.zip.CRC32C;

/** Reads what a {@link SnapshotOutput} wrote. It trusts the bytes, so a file's sum is checked first. */
public final class SnapshotInput {
    /** A length up to this is not worth asking for the file's. */
    private static final int UNCHECKED_LENGTH = 1 << 16;

    private final ReadableByteChannel channel;
    private final ByteBuffer buffer = ByteBuffer.allocateDirect(SnapshotOutput.BUFFER_BYTES)
            .order(ByteOrder.LITTLE_ENDIAN)
            .flip();

    public SnapshotInput(ReadableByteChannel channel) {
        this.channel = channel;
    }

    /** Whether a file ends in the sum of its other bytes. */
    public static boolean isWhole(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            if (channel.size() < Integer.BYTES) {
                return false;
            }
            SnapshotInput in = new SnapshotInput(channel);
            CRC32C sum = new CRC32C();
            for (long left = channel.size() - Integer.BYTES; left > 0; ) {
                ByteBuffer bytes = in.filled(1);
                int count = (int) Math.min(left, bytes.remaining());
                sum.update(bytes.slice(bytes.position(), count));
                bytes.position(bytes.position() + count);
                left -= count;
            }
            return in.readInt() == (int) sum.getValue();
        }
    }

    public boolean readBoolean() throws IOException {
        return readByte() != 0;
    }

    int readByte() throws IOException {
        return filled(1).get();
    }

    public int readInt() throws IOException {
        return filled(Integer.BYTES).getInt();
    }

    /** A number of things that follow, and take a byte each at least. */
    int readLength() throws IOException {
        int length = readInt();
        if (length < 0 || (length > UNCHECKED_LENGTH && channel instanceof FileChannel file && length > file.size())) {
            throw new SnapshotException("a length in it is damaged");
        }
        return length;
    }

    public long readLong() throws IOException {
        return filled(Long.BYTES).getLong();
    }

    public String readText() throws IOException {
        Object units = readBoolean() ? new byte[readLength()] : new char[readLength()];
        readElements(units);
        return units instanceof byte[] ascii
                ? new String(ascii, StandardCharsets.US_ASCII)
                : new String((char[]) units);
    }

    /** Fills an array of a primitive type. */
    void readElements(Object array) throws IOException {
        if (array instanceof boolean[] flags) {
            for (int i = 0; i < flags.length; i++) {
                flags[i] = readBoolean();
            }
            return;
        }
        ValueLayout layout = SnapshotOutput.layoutOf(array.getClass().getComponentType());
        int width = (int) layout.byteSize();
        for (int done = 0, length = Array.getLength(array); done < length; ) {
            int count = Math.min(length - done, filled(width).remaining() / width);
            MemorySegment.copy(MemorySegment.ofBuffer(buffer), layout, 0, array, done, count);
            buffer.position(buffer.position() + count * width);
            done += count;
        }
    }

    private ByteBuffer filled(int bytes) throws IOException {
        while (buffer.remaining() < bytes) {
            int count = channel.read(buffer.compact());
            buffer.flip();
            if (count < 0) {
                throw new EOFException("it ends too early");
            }
        }
        return buffer;
    }
}
