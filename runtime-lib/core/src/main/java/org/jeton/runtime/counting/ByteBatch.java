package org.jeton.runtime.counting;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/**
 * Bytes as a {@code DataInputStream} reads them. The JDK's writers would be inlined into every firing, and compiling
 * that would cost a run more than all the rest of its monitoring.
 */
final class ByteBatch {
    private byte[] bytes = new byte[0];
    private int length;

    void add(int number) {
        int at = reserve(Integer.BYTES);
        bytes[at] = (byte) (number >> 24);
        bytes[at + 1] = (byte) (number >> 16);
        bytes[at + 2] = (byte) (number >> 8);
        bytes[at + 3] = (byte) number;
    }

    /** With their count before them. */
    void add(byte[] more, int count) {
        add(count);
        int at = reserve(count);
        System.arraycopy(more, 0, bytes, at, count);
    }

    private int reserve(int count) {
        if (count > bytes.length - length) {
            bytes = Arrays.copyOf(bytes, Math.max(length + count, length + length / 2 + 4096));
        }
        length += count;
        return length - count;
    }

    void writeTo(ByteArrayOutputStream out) {
        out.write(bytes, 0, length);
    }
}
