package org.jeton.runtime.transport;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.VarHandle;
import org.jeton.runtime.codec.ArrayBlocks;
import org.jeton.runtime.codec.Message;

/** Memory outside the heap, by its addresses, which spares each access a liveness check. */
@SuppressWarnings("restricted")
final class NativeMemory {
    /** All of the address space. */
    static final MemorySegment ALL = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);

    private static final VarHandle LONGS = ValueLayout.JAVA_LONG.varHandle();

    private NativeMemory() {}

    /** It is never freed. */
    static long allocate(long bytes) {
        return Arena.global().allocate(bytes, 64).address();
    }

    static int intAt(long address) {
        return ALL.get(ValueLayout.JAVA_INT_UNALIGNED, address);
    }

    static void setInt(long address, int value) {
        ALL.set(ValueLayout.JAVA_INT_UNALIGNED, address, value);
    }

    static long getAcquire(long address) {
        return (long) LONGS.getAcquire(ALL, address);
    }

    static void setRelease(long address, long value) {
        LONGS.setRelease(ALL, address, value);
    }

    static boolean compareAndSet(long address, long expected, long value) {
        return LONGS.compareAndSet(ALL, address, expected, value);
    }

    static void copy(MemorySegment from, long start, MemorySegment to, long at, long count) {
        if (to == ALL && count >= LongCopy.LEAST_BYTES) {
            LongCopy.write(from.asSlice(start, count), at);
        } else {
            ArrayBlocks.copyBytes(from, start, to, at, count);
        }
    }

    static void write(Message message, long address) {
        MemorySegment.copy(message.bytes(), 0, ALL, ValueLayout.JAVA_BYTE, address, message.length());
    }

    static Message read(long address, int length) {
        byte[] bytes = new byte[length];
        MemorySegment.copy(ALL, ValueLayout.JAVA_BYTE, address, bytes, 0, length);
        return new Message(bytes, length);
    }
}
