package org.jeton.runtime.trace;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Bytes that wait for their record. Past the size of a block it only counts them. */
class Scratch {
    private static final int FIRST_CAPACITY = 256;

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

    final void text(String text) {
        byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
        number(utf8.length);
        if (hasRoom(utf8.length)) {
            System.arraycopy(utf8, 0, bytes, length, utf8.length);
            length += utf8.length;
        }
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
