package org.jeton.runtime.place;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jeton.runtime.codec.RunException;
import org.jspecify.annotations.Nullable;

/** What generated code needs to make tokens. The overloads of {@code each} let the compiler judge a {@code bulk}. */
public final class Tokens {
    private Tokens() {}

    /** What an initialising block sees as {@code tokens}. */
    public interface Sink<T> {
        void add(T token);

        default void addAll(Iterable<? extends T> tokens) {
            tokens.forEach(this::add);
        }
    }

    /** The same for {@code long}, to which Java would not box an {@code int}. */
    public interface LongSink extends Sink<Long> {
        default void add(long token) {
            add(Long.valueOf(token));
        }
    }

    /** The same for {@code float}. */
    public interface FloatSink extends Sink<Float> {
        default void add(float token) {
            add(Float.valueOf(token));
        }
    }

    /** The same for {@code double}. */
    public interface DoubleSink extends Sink<Double> {
        default void add(double token) {
            add(Double.valueOf(token));
        }
    }

    public static <T> T present(@Nullable T token) {
        if (token == null) {
            throw new RunException("a token is null");
        }
        return token;
    }

    /** The whole numbers from one up to, but not including, another; as an unmodifiable list that takes no room. */
    public static List<Integer> range(int from, int to) {
        return new Range(from, Math.toIntExact(Math.max(0, (long) to - from)));
    }

    public static <T> Iterable<? extends T> each(Iterable<? extends T> tokens) {
        return tokens;
    }

    public static <T> Iterable<? extends T> each(Stream<? extends T> tokens) {
        return once(tokens);
    }

    public static Iterable<Integer> each(IntStream tokens) {
        return once(tokens.boxed());
    }

    public static Iterable<Long> each(LongStream tokens) {
        return once(tokens.boxed());
    }

    public static Iterable<Double> each(DoubleStream tokens) {
        return once(tokens.boxed());
    }

    public static <T> T[] each(T[] tokens) {
        return tokens;
    }

    public static boolean[] each(boolean[] tokens) {
        return tokens;
    }

    public static byte[] each(byte[] tokens) {
        return tokens;
    }

    public static short[] each(short[] tokens) {
        return tokens;
    }

    public static char[] each(char[] tokens) {
        return tokens;
    }

    public static int[] each(int[] tokens) {
        return tokens;
    }

    public static long[] each(long[] tokens) {
        return tokens;
    }

    public static float[] each(float[] tokens) {
        return tokens;
    }

    public static double[] each(double[] tokens) {
        return tokens;
    }

    /** The stream is closed afterwards, since it may hold a file as {@code Files.lines} does. */
    private static <T> List<T> once(Stream<T> tokens) {
        try (tokens) {
            return tokens.toList();
        }
    }

    private static final class Range extends AbstractList<Integer> implements RandomAccess {
        private final int from;
        private final int size;

        Range(int from, int size) {
            this.from = from;
            this.size = size;
        }

        @Override
        public Integer get(int index) {
            return from + Objects.checkIndex(index, size);
        }

        @Override
        public int size() {
            return size;
        }
    }
}
