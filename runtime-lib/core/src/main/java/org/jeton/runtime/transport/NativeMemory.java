package org.jeton.runtime.transport;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import org.jeton.runtime.codec.Message;

/** Memory outside the heap, by its addresses, which spares each access a liveness check. */
@SuppressWarnings("restricted")
final class NativeMemory {
    /** All of the address space. */
    static final MemorySegment ALL = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);

    private NativeMemory() {}

    /** It is never freed. */
    static long allocate(long bytes) {
        return Arena.global().allocate(bytes, 64).address();
    }

    static int intAt(long address) {
        return ALL.get(ValueLayout.JAVA_INT_UNALIGNED, address);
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
