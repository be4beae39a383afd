package org.jeton.runtime.replay;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.zip.CRC32C;
import org.jeton.runtime.codec.ArrayBlocks;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.trace.JournalEntry;

/** Sums up what one part of a step prints and packs. */
final class Checksums {
    /** A checksum reads only bytes, so other arrays pass through a buffer that stays in the processor's cache. */
    private static final int CHUNK = 16 << 10;

    private static final int ODD = 0x9E3779B1;

    private final CRC32C out = new CRC32C();
    private final CRC32C err = new CRC32C();
    private final CRC32C packet = new CRC32C();
    private byte[] chunk = {};
    private boolean printed;
    private long packets = JournalEntry.NONE;

    void print(boolean error, byte[] bytes, int offset, int length) {
        (error ? err : out).update(bytes, offset, length);
        printed = true;
    }

    /** Unless it is {@code ordered}, the order of its bytes and of its blocks does not count. */
    void pack(Message message, boolean ordered) {
        int sum =
                ordered ? checksum(message.bytes(), message.length()) : unordered(message.bytes(), 0, message.length());
        for (int i = 0; i < message.blocks().size(); i++) {
            sum = (ordered ? sum * ODD : sum)
                    + checksum(ArrayBlocks.segment(message.blocks().get(i)));
        }
        addToPackets(sum);
    }

    private int checksum(byte[] bytes, int length) {
        packet.reset();
        packet.update(bytes, 0, length);
        return (int) packet.getValue();
    }

    private int checksum(MemorySegment block) {
        chunk = chunk.length == 0 ? new byte[CHUNK] : chunk;
        packet.reset();
        for (long at = 0; at < block.byteSize(); at += CHUNK) {
            int length = (int) Math.min(CHUNK, block.byteSize() - at);
            MemorySegment.copy(block, ValueLayout.JAVA_BYTE, at, chunk, 0, length);
            packet.update(chunk, 0, length);
        }
        return (int) packet.getValue();
    }

    /** Sums of parts add up to that of the whole. Line feeds count nothing, since a stack trace's frames are left out without theirs. */
    static int unordered(byte[] bytes, int offset, int length) {
        int sum = 0;
        for (int i = offset; i < offset + length; i++) {
            int spread = (bytes[i] - '\n') * ODD;
            sum += (spread ^ (spread >>> 15)) * spread;
        }
        return sum;
    }

    void addToPackets(int number) {
        packets = Integer.toUnsignedLong((int) packets * ODD + number);
    }

    /** Gives the checksum, and starts anew. */
    long takeOutput() {
        if (!printed) {
            return JournalEntry.NONE;
        }
        long sum = Integer.toUnsignedLong((int) out.getValue() + (int) err.getValue() * ODD);
        out.reset();
        err.reset();
        printed = false;
        return sum;
    }

    long takePackets() {
        long sum = packets;
        packets = JournalEntry.NONE;
        return sum;
    }
}
