package org.jeton.runtime.transport;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;

/**
 * The C library's copy, for memory that another core has just read. It replaces whole cache lines, while the JVM's fetches each
 * from that core first, which takes over twice as long if the two share no cache.
 */
@SuppressWarnings("restricted")
final class LongCopy {
    /** A shorter copy gains too little to pay for linking this. */
    static final int LEAST_BYTES = 16 << 10;

    private static final MethodHandle MEMCPY = Linker.nativeLinker()
            .downcallHandle(
                    Linker.nativeLinker().defaultLookup().findOrThrow("memcpy"),
                    FunctionDescriptor.ofVoid(ValueLayout.JAVA_LONG, ValueLayout.ADDRESS, ValueLayout.JAVA_LONG),
                    Linker.Option.critical(true));

    private LongCopy() {}

    /** The collector waits for this, so it is for fragments and not for whole messages. */
    static void write(MemorySegment bytes, long address) {
        try {
            MEMCPY.invokeExact(address, bytes, bytes.byteSize());
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }
}
