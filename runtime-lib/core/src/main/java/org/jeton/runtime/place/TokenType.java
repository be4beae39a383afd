package org.jeton.runtime.place;

import org.jeton.runtime.codec.Codec;
import org.jeton.runtime.codec.Codecs;
import org.jeton.runtime.codec.Scalar;
import org.jspecify.annotations.Nullable;

/** How a place keeps and sends its tokens: unboxed if {@code scalar} is set, else as objects. */
public record TokenType<T>(@Nullable Scalar scalar, Codec<T> codec) {
    public static final TokenType<Boolean> BOOLEAN = unboxed(Scalar.BOOLEAN);
    public static final TokenType<Byte> BYTE = unboxed(Scalar.BYTE);
    public static final TokenType<Short> SHORT = unboxed(Scalar.SHORT);
    public static final TokenType<Character> CHAR = unboxed(Scalar.CHAR);
    public static final TokenType<Integer> INT = unboxed(Scalar.INT);
    public static final TokenType<Long> LONG = unboxed(Scalar.LONG);
    public static final TokenType<Float> FLOAT = unboxed(Scalar.FLOAT);
    public static final TokenType<Double> DOUBLE = unboxed(Scalar.DOUBLE);

    public static <T> TokenType<T> of(Codec<T> codec) {
        return new TokenType<>(null, codec);
    }

    /** Objects that no line of the net sends or copies. */
    public static <T> TokenType<T> local() {
        return of(Codecs.open(Object.class));
    }

    private static <T> TokenType<T> unboxed(Scalar scalar) {
        return new TokenType<>(scalar, Codecs.box(scalar));
    }
}
