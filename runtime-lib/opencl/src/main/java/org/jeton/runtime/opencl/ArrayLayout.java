package org.jeton.runtime.opencl;

import java.lang.foreign.MemorySegment;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.ToIntFunction;
import org.jeton.runtime.codec.RunException;
import org.jocl.Pointer;
import org.jspecify.annotations.Nullable;

/**
 * How a Java array lies in a device's memory. Arrays of primitives go as they are; records are written field by field.
 *
 * @param <A> the array's type
 */
public final class ArrayLayout<A> {
    public static final ArrayLayout<byte[]> BYTE = new ArrayLayout<>(Byte.BYTES, null, null);
    public static final ArrayLayout<short[]> SHORT = new ArrayLayout<>(Short.BYTES, null, null);
    public static final ArrayLayout<int[]> INT = new ArrayLayout<>(Integer.BYTES, null, null);
    public static final ArrayLayout<long[]> LONG = new ArrayLayout<>(Long.BYTES, null, null);
    public static final ArrayLayout<float[]> FLOAT = new ArrayLayout<>(Float.BYTES, null, null);
    public static final ArrayLayout<double[]> DOUBLE = new ArrayLayout<>(Double.BYTES, null, null);

    /** Puts one record at an offset. */
    public interface Writer<R> {
        void write(ByteBuffer bytes, int at, R value);
    }

    /** Takes one record from an offset. */
    public interface Reader<R> {
        R read(ByteBuffer bytes, int at);
    }

    private interface Copy<A> {
        void between(A array, ByteBuffer bytes);
    }

    /** The bytes of one element. */
    final int size;

    private final @Nullable Copy<A> out;
    private final @Nullable Copy<A> in;

    private ArrayLayout(int size, @Nullable Copy<A> out, @Nullable Copy<A> in) {
        this.size = size;
        this.out = out;
        this.in = in;
    }

    /** For an array of records. A null goes as zeros, so a new array can take a kernel's results. */
    public static <R> ArrayLayout<R[]> of(int size, Writer<R> writer, Reader<R> reader) {
        return new ArrayLayout<>(
                size,
                (array, bytes) -> {
                    for (int i = 0; i < array.length; i++) {
                        if (array[i] != null) {
                            writer.write(bytes, i * size, array[i]);
                        }
                    }
                },
                (array, bytes) -> {
                    for (int i = 0; i < array.length; i++) {
                        array[i] = reader.read(bytes, i * size);
                    }
                });
    }

    /** For a field of a struct that is an array. */
    public static void requireLength(Object array, int length, String field) {
        if (Array.getLength(array) != length) {
            throw new RunException(field + " must have " + length + " elements, not " + Array.getLength(array));
        }
    }

    long bytes(A array) {
        return (long) size * Array.getLength(array);
    }

    /** An array of numbers with the bytes that a device gets. */
    Object numbers(A array) {
        if (out == null) {
            return array;
        }
        byte[] bytes = room(array);
        out.between(array, ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()));
        return bytes;
    }

    /** The first element, as it lies on a device. */
    ByteBuffer first(A array) {
        ByteBuffer bytes = ByteBuffer.allocate(size).order(ByteOrder.nativeOrder());
        if (out != null) {
            out.between(array, bytes);
            return bytes;
        }
        return switch (array) {
            case float[] floats -> bytes.putFloat(0, floats[0]);
            case double[] doubles -> bytes.putDouble(0, doubles[0]);
            case int[] ints -> bytes.putInt(0, ints[0]);
            case long[] longs -> bytes.putLong(0, longs[0]);
            case short[] shorts -> bytes.putShort(0, shorts[0]);
            default -> bytes.put(0, ((byte[]) array)[0]);
        };
    }

    /** Fills the array by a read into an array of numbers, and gives its result. */
    int fill(A array, ToIntFunction<Object> read) {
        if (in == null) {
            return read.applyAsInt(array);
        }
        byte[] bytes = room(array);
        int result = read.applyAsInt(bytes);
        in.between(array, ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()));
        return result;
    }

    private byte[] room(A array) {
        if (bytes(array) > Integer.MAX_VALUE - 16) {
            throw new RunException("an array of records may take at most 2 GiB on a device");
        }
        return new byte[(int) bytes(array)];
    }

    static MemorySegment segmentOf(Object array) {
        return switch (array) {
            case float[] floats -> MemorySegment.ofArray(floats);
            case double[] doubles -> MemorySegment.ofArray(doubles);
            case int[] ints -> MemorySegment.ofArray(ints);
            case long[] longs -> MemorySegment.ofArray(longs);
            case short[] shorts -> MemorySegment.ofArray(shorts);
            default -> MemorySegment.ofArray((byte[]) array);
        };
    }

    static Pointer pointerTo(Object array) {
        return switch (array) {
            case float[] floats -> Pointer.to(floats);
            case double[] doubles -> Pointer.to(doubles);
            case int[] ints -> Pointer.to(ints);
            case long[] longs -> Pointer.to(longs);
            case short[] shorts -> Pointer.to(shorts);
            default -> Pointer.to((byte[]) array);
        };
    }
}
