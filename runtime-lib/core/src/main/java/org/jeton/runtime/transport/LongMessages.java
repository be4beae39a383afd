package org.jeton.runtime.transport;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jeton.runtime.codec.ArrayBlocks;
import org.jeton.runtime.codec.Encoder;
import org.jeton.runtime.codec.Message;
import org.jspecify.annotations.Nullable;

/**
 * Takes long messages apart and puts them together. The first chunk announces the kinds and sizes of a message's
 * arrays, its bytes first and then its blocks; each array follows in chunks of its own. Blocks keep the sender's byte
 * order, so all hosts must share one.
 */
final class LongMessages {
    /** A smaller array is cleared in no time. */
    private static final int LEAST_SPARE_BYTES = 4 << 20;

    private record Shape(int kind, int bytes) {}

    private final Map<Integer, Assembly> bySource = new HashMap<>();
    private @Nullable Shape lastLarge;

    /** The shape of a large array that has come twice in a row, and so is likely to come again. */
    private @Nullable Shape expected;

    private @Nullable Object spare;

    /** Makes the next large array ahead of time, since clearing its memory takes as long as filling it. */
    void prepare() {
        if (expected != null && spare == null && bySource.isEmpty()) {
            spare = ArrayBlocks.create(expected.kind(), expected.bytes());
        }
    }

    private Object create(Shape shape) {
        if (shape.bytes() < LEAST_SPARE_BYTES) {
            return ArrayBlocks.create(shape.kind(), shape.bytes());
        }
        Object ready = shape.equals(expected) ? spare : null;
        spare = null;
        expected =
                shape.equals(lastLarge) && shape.bytes() < Runtime.getRuntime().maxMemory() / 16 ? shape : null;
        lastLarge = shape;
        return ready != null ? ready : ArrayBlocks.create(shape.kind(), shape.bytes());
    }

    /** Gives a message's chunks in order. */
    static void split(Message message, int chunkBytes, Consumer<MemorySegment> chunks) {
        List<MemorySegment> arrays = new ArrayList<>();
        ByteBuffer announcement =
                ByteBuffer.allocate(Integer.BYTES * (3 + 2 * message.blocks().size()));
        announcement
                .putInt(1 + message.blocks().size())
                .putInt(ArrayBlocks.kindOf(message.bytes()))
                .putInt(message.length());
        arrays.add(MemorySegment.ofArray(announcement.array()));
        arrays.add(MemorySegment.ofArray(message.bytes()).asSlice(0, message.length()));
        for (Object block : message.blocks()) {
            arrays.add(ArrayBlocks.segment(block));
            announcement.putInt(ArrayBlocks.kindOf(block)).putInt((int)
                    arrays.getLast().byteSize());
        }
        for (MemorySegment array : arrays) {
            for (long at = 0; at < array.byteSize(); at += chunkBytes) {
                chunks.accept(array.asSlice(at, Math.min(chunkBytes, array.byteSize() - at)));
            }
        }
    }

    /** Takes a chunk from the start of a buffer of the chunks' size, and gives the packet if that was its last. */
    @Nullable
    Packet take(int source, MemorySegment buffer) {
        Assembly assembly = bySource.get(source);
        if (assembly == null) {
            bySource.put(source, new Assembly(buffer.asByteBuffer()));
            return null;
        }
        if (!assembly.add(buffer)) {
            return null;
        }
        bySource.remove(source);
        byte[] bytes = (byte[]) assembly.arrays.removeFirst();
        return new Packet(source, new Message(bytes, bytes.length, assembly.arrays));
    }

    private final class Assembly {
        private final List<Object> arrays = new ArrayList<>();
        private int current;
        private long filled;

        Assembly(ByteBuffer announcement) {
            long total = 0;
            for (int left = announcement.getInt(); left > 0; left--) {
                int kind = announcement.getInt();
                int bytes = announcement.getInt();
                total += bytes;
                if (bytes <= 0 || total > Encoder.MAX_BYTES) {
                    throw new TransportException("a message of " + total + " bytes was announced", null);
                }
                arrays.add(create(new Shape(kind, bytes)));
            }
        }

        boolean add(MemorySegment buffer) {
            MemorySegment array = ArrayBlocks.segment(arrays.get(current));
            long count = Math.min(buffer.byteSize(), array.byteSize() - filled);
            MemorySegment.copy(buffer, 0, array, filled, count);
            filled += count;
            if (filled == array.byteSize()) {
                filled = 0;
                current++;
            }
            return current == arrays.size();
        }
    }
}
