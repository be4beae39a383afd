package org.jeton.runtime.codec;

import java.lang.foreign.MemorySegment;
import java.util.List;

/** Arrays of a numeric primitive type, handled as plain memory. */
public final class ArrayBlocks {
    /** An array of fewer bytes is cheaper to write into its message. */
    static final int LEAST_BYTES = 256 << 10;

    private static final List<Scalar> SCALARS = List.of(Scalar.values());

    private ArrayBlocks() {}

    public static MemorySegment segment(Object block) {
        return switch (block) {
            case byte[] array -> MemorySegment.ofArray(array);
            case short[] array -> MemorySegment.ofArray(array);
            case char[] array -> MemorySegment.ofArray(array);
            case int[] array -> MemorySegment.ofArray(array);
            case float[] array -> MemorySegment.ofArray(array);
            case long[] array -> MemorySegment.ofArray(array);
            default -> MemorySegment.ofArray((double[]) block);
        };
    }

    static Object copy(Object block) {
        return switch (block) {
            case byte[] array -> array.clone();
            case short[] array -> array.clone();
            case char[] array -> array.clone();
            case int[] array -> array.clone();
            case float[] array -> array.clone();
            case long[] array -> array.clone();
            default -> ((double[]) block).clone();
        };
    }

    /** A number for the type of a block's elements. */
    public static int kindOf(Object block) {
        return SCALARS.indexOf(Scalar.of(block.getClass().getComponentType()));
    }

    /** An empty block of a kind and a size in bytes. */
    public static Object create(int kind, int bytes) {
        if (kind < 0 || kind >= SCALARS.size() || SCALARS.get(kind) == Scalar.BOOLEAN) {
            throw Decoder.damaged();
        }
        return java.lang.reflect.Array.newInstance(
                SCALARS.get(kind).primitive(), bytes / SCALARS.get(kind).width());
    }
}
