package org.jeton.runtime.codec;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The codecs that generated ones are put together from. The generator vouches for the type that each is used as. */
public final class Codecs {
    public static final Codec<String> STRING = new StringCodec();

    private Codecs() {}

    public static <T> Codec<T> box(Scalar scalar) {
        return cast(scalar);
    }

    public static <T> Codec<T> array(Scalar element) {
        return cast(new ScalarArrayCodec(element));
    }

    /** Arrays of objects; {@code component} is the erasure of their elements' type. */
    public static <T> Codec<T> array(Class<?> component, Codec<?> element) {
        return cast(new ArrayCodec(component, cast(element)));
    }

    public static <T> Codec<T> enumeration(Class<?> type) {
        return cast(new EnumCodec(List.of(type.getEnumConstants())));
    }

    public static <T> Codec<T> optional(Codec<?> element) {
        return cast(new OptionalCodec(cast(element)));
    }

    /** A list, set or queue of the JDK; {@code declared} is the erasure of its type. */
    public static <T> Codec<T> collection(Class<?> declared, Codec<?> element) {
        return cast(new CollectionCodec(declared, cast(element)));
    }

    /** A map of the JDK; {@code declared} is the erasure of its type. */
    public static <T> Codec<T> map(Class<?> declared, Codec<?> key, Codec<?> value) {
        return cast(new MapCodec(declared, cast(key), cast(value)));
    }

    /** Any subtype of a class, found out for each value; {@code arguments} are the classes in its type arguments. */
    public static <T> Codec<T> open(Class<?> declared, Class<?>... arguments) {
        return cast(new OpenCodec(declared, List.of(arguments)));
    }

    @SuppressWarnings("unchecked")
    static <T> Codec<T> cast(Codec<?> codec) {
        return (Codec<T>) codec;
    }

    private record ArrayCodec(Class<?> component, Codec<Object> element) implements Codec<Object> {
        @Override
        public void write(Encoder out, Object value) {
            Object[] array = (Object[]) value;
            out.writeInt(array.length);
            for (Object item : array) {
                out.write(element, item);
            }
        }

        @Override
        public Object read(Decoder in) {
            @Nullable Object[] array = (Object[]) java.lang.reflect.Array.newInstance(component, in.readCount());
            for (int i = 0; i < array.length; i++) {
                array[i] = in.read(element);
            }
            return array;
        }
    }

    private record EnumCodec(List<?> constants) implements Codec<Object> {
        @Override
        @SuppressWarnings("EnumOrdinal") // Both ends run the same classes.
        public void write(Encoder out, Object value) {
            out.writeInt(((Enum<?>) value).ordinal());
        }

        @Override
        public Object read(Decoder in) {
            return constants.get(in.readIndex(constants.size()));
        }
    }

    private record OptionalCodec(Codec<Object> element) implements Codec<Object> {
        @Override
        public void write(Encoder out, Object value) {
            out.write(element, ((Optional<?>) value).orElse(null));
        }

        @Override
        public Object read(Decoder in) {
            return Optional.ofNullable(in.read(element));
        }
    }
}
