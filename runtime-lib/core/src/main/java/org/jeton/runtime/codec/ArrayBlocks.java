package org.jeton.runtime.codec;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.reflect.Array;
import java.util.List;

/** Arrays of a numeric primitive type, handled as plain memory. */
public final class ArrayBlocks {
    /** An array of fewer bytes is cheaper to write into its message. */
    static final int LEAST_BYTES = 1 << 10;

    private static final List<Class<?>> ELEMENTS =
            List.of(double.class, byte.class, int.class, float.class, long.class, short.class, char.class);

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

    /**
     * Stands in for the JDK's copies between segments without layouts. Those move fewer than 64 bytes in a loop of their own, and
     * once the JIT of Temurin 25.0.3 has unrolled that, it may leave eight of them out.
     */
    public static void copyBytes(MemorySegment from, long start, MemorySegment to, long at, long count) {
        MemorySegment.copy(from, ValueLayout.JAVA_BYTE, start, to, ValueLayout.JAVA_BYTE, at, count);
    }

    /** Whether a value is an array that can be a block. */
    public static boolean isNumericArray(Object value) {
        Class<?> element = value.getClass().getComponentType();
        return element != null && element.isPrimitive() && element != boolean.class;
    }

    public static long byteSize(Object block) {
        return (long) Array.getLength(block) * widthOf(block.getClass().getComponentType());
    }

    /** The bytes of one element. */
    public static int widthOf(Class<?> element) {
        if (element == double.class || element == long.class) {
            return Long.BYTES;
        }
        return element == int.class || element == float.class ? Integer.BYTES : element == byte.class ? 1 : Short.BYTES;
    }

    /** A number for the type of a block's elements. */
    public static int kindOf(Object block) {
        return ELEMENTS.indexOf(block.getClass().getComponentType());
    }

    /** The type that {@link #kindOf} has given a number for. */
    public static Class<?> elementOf(int kind) {
        if (kind < 0 || kind >= ELEMENTS.size()) {
            throw Decoder.damaged();
        }
        return ELEMENTS.get(kind);
    }
}
