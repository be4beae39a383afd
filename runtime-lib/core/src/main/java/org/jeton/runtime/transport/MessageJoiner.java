package org.jeton.runtime.transport;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jeton.runtime.codec.ArrayBlocks;
import org.jeton.runtime.codec.ArrayPool;
import org.jeton.runtime.codec.Message;
import org.jspecify.annotations.Nullable;

/** Puts together what the {@link MessageCutter}s of other ranks have written. Each array is filled where it will stay. */
final class MessageJoiner {
    /** A smaller array is cleared in no time. */
    private static final int LEAST_SPARE_BYTES = 4 << 20;

    private record Shape(Class<?> element, int length) {}

    private final ArrayPool spares;
    private final Map<Integer, Assembly> bySource = new HashMap<>();
    private @Nullable Shape lastLarge;

    /** The shape of a large array that has come twice in a row, and so is likely to come again. */
    private @Nullable Shape expected;

    MessageJoiner(ArrayPool spares) {
        this.spares = spares;
    }

    /** Makes the next large array ahead of time, since clearing its memory takes as long as filling it. */
    void prepare() {
        if (expected != null && bySource.isEmpty()) {
            spares.prepare(expected.element(), expected.length());
            expected = null;
        }
    }

    private Object create(Class<?> element, int length) {
        if ((long) length * ArrayBlocks.widthOf(element) >= LEAST_SPARE_BYTES) {
            Shape shape = new Shape(element, length);
            expected = shape.equals(lastLarge) ? shape : null;
            lastLarge = shape;
        }
        return spares.take(element, length);
    }

    /** Takes a fragment that has so many bytes, unless it is its message's last; then it gives the packet. */
    @Nullable
    Packet take(int source, MemorySegment from, long start, int count) {
        Assembly begun = bySource.isEmpty() ? null : bySource.get(source);
        Assembly assembly = begun != null ? begun : new Assembly(from, start);
        if (!assembly.add(from, begun != null ? start : start + MessageCutter.HEAD, start + count)) {
            if (begun == null) {
                bySource.put(source, assembly);
            }
            return null;
        }
        if (begun != null) {
            bySource.remove(source);
        }
        return new Packet(source, new Message(assembly.bytes, assembly.bytes.length, assembly.blocks, true));
    }

    private final class Assembly {
        private final byte[] bytes;
        private final int[] table;
        private final List<Object> blocks;
        private MemorySegment piece;
        private long filled;
        private boolean inTable = true;

        Assembly(MemorySegment from, long start) {
            bytes = new byte[from.get(ValueLayout.JAVA_INT_UNALIGNED, start)];
            table = new int[2 * from.get(ValueLayout.JAVA_INT_UNALIGNED, start + Integer.BYTES)];
            blocks = new ArrayList<>(table.length / 2);
            piece = MemorySegment.ofArray(table);
        }

        /** Tells whether the message is whole. */
        boolean add(MemorySegment from, long start, long end) {
            for (long at = start; ; ) {
                long part = Math.min(end - at, piece.byteSize() - filled);
                NativeMemory.copy(from, at, piece, filled, part);
                filled += part;
                at += part;
                if (filled < piece.byteSize()) {
                    return false;
                }
                int entry = 2 * blocks.size();
                if (inTable) {
                    piece = MemorySegment.ofArray(bytes);
                } else if (entry < table.length) {
                    blocks.add(create(ArrayBlocks.elementOf(table[entry]), table[entry + 1]));
                    piece = ArrayBlocks.segment(blocks.getLast());
                } else {
                    return true;
                }
                inTable = false;
                filled = 0;
            }
        }
    }
}
