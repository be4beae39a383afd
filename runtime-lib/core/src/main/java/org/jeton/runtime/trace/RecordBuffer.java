package org.jeton.runtime.trace;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Bytes that wait for their record. Past the size of a block it only counts them. */
class RecordBuffer {
    private static final int FIRST_CAPACITY = 256;
    private static final byte[] NOTHING = {};

    byte[] bytes = new byte[FIRST_CAPACITY];
    int length;

    /** Writes seven bits a byte, the lowest first, and gives the position after them. */
    static int putNumber(byte[] to, int position, long number) {
        int at = position;
        long rest = number;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            to[at++] = (byte) (rest | 0x80);
        }
        to[at] = (byte) rest;
        return at + 1;
    }

    final void number(long number) {
        if (hasRoom(Long.BYTES + 2)) {
            length = putNumber(bytes, length, number);
        }
    }

    final void signed(long number) {
        number(number << 1 ^ number >> 63);
    }

    /** Writes the lowest bytes of a number, the highest of them first. */
    final void fixed(long number, int count) {
        if (hasRoom(count)) {
            for (int i = count - 1; i >= 0; i--) {
                bytes[length++] = (byte) (number >>> (Byte.SIZE * i));
            }
        }
    }

    final void text(String text) {
        counted(text.getBytes(StandardCharsets.UTF_8));
    }

    final void counted(byte[] content) {
        number(content.length);
        if (hasRoom(content.length)) {
            System.arraycopy(content, 0, bytes, length, content.length);
            length += content.length;
        }
    }

    /** Empties this into an array of its own. */
    final byte[] drain() {
        byte[] content = length == 0 ? NOTHING : new byte[length];
        moveTo(content, 0);
        return content;
    }

    private boolean hasRoom(int count) {
        if (length + count <= bytes.length) {
            return true;
        }
        if (length + count > TraceFormat.MOST_PAYLOAD) {
            length = TraceFormat.MOST_PAYLOAD + 1;
            return false;
        }
        bytes = Arrays.copyOf(bytes, Math.min(TraceFormat.MOST_PAYLOAD, 2 * (length + count)));
        return true;
    }

    /** Empties this into an array, and gives the position after the bytes. */
    final int moveTo(byte[] to, int position) {
        int count = length;
        if (count > 0) {
            System.arraycopy(bytes, 0, to, position, count);
            length = 0;
        }
        return position + count;
    }
}
