package org.jeton.runtime.link;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jeton.runtime.state.BinaryText;
import org.jspecify.annotations.Nullable;

/**
 * Turns values into bytes and back by their declared types, so bytes can create nothing but what a signature names. A map's
 * keys and values are texts.
 */
public final class ValueCodec {
    private ValueCodec() {}

    public static byte[] bytesOf(Record value) {
        return BinaryText.bytesOf(out -> write(out, value.getClass(), value));
    }

    public static <R extends Record> R read(byte[] bytes, Class<R> type) throws IOException {
        return type.cast(Objects.requireNonNull(read(BinaryText.reading(bytes), type)));
    }

    static void write(DataOutputStream out, Type type, @Nullable Object value) throws IOException {
        switch (value) {
            case null -> {}
            case Boolean flag -> out.writeBoolean(flag);
            case Integer number -> out.writeInt(number);
            case Long number -> out.writeLong(number);
            case String text -> BinaryText.write(out, text);
            case Enum<?> constant -> BinaryText.write(out, constant.name());
            case byte[] bytes -> BinaryText.writeBytes(out, bytes);
            case long[] numbers -> {
                ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES * numbers.length);
                bytes.asLongBuffer().put(numbers);
                BinaryText.writeBytes(out, bytes.array());
            }
            case Map<?, ?> texts -> {
                BinaryText.writeAll(
                        out, texts.keySet().stream().map(String.class::cast).toList());
                BinaryText.writeAll(
                        out, texts.values().stream().map(String.class::cast).toList());
            }
            case List<?> elements -> {
                out.writeInt(elements.size());
                for (Object element : elements) {
                    write(out, elementOf(type), element);
                }
            }
            default -> {
                for (RecordComponent component : Shape.OF.get(value.getClass()).components) {
                    write(
                            out,
                            component.getGenericType(),
                            reflect(() -> component.getAccessor().invoke(value)));
                }
            }
        }
    }

    static @Nullable Object read(DataInputStream in, Type type) throws IOException {
        if (type instanceof ParameterizedType generic && generic.getRawType().equals(Map.class)) {
            Map<String, String> texts = new LinkedHashMap<>();
            List<String> keys = BinaryText.readAll(in);
            Iterator<String> values = BinaryText.readAll(in).iterator();
            keys.forEach(key -> texts.put(key, values.next()));
            return texts;
        }
        if (!(type instanceof Class<?> plain)) {
            List<@Nullable Object> elements = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                elements.add(read(in, elementOf(type)));
            }
            return Collections.unmodifiableList(elements);
        }
        if (plain.isRecord()) {
            Shape shape = Shape.OF.get(plain);
            @Nullable Object[] values = new Object[shape.components.size()];
            for (int i = 0; i < values.length; i++) {
                values[i] = read(in, shape.components.get(i).getGenericType());
            }
            return reflect(() -> shape.constructor.newInstance(values));
        }
        if (plain.isEnum()) {
            String name = BinaryText.read(in);
            return Stream.of(plain.getEnumConstants())
                    .filter(constant -> ((Enum<?>) constant).name().equals(name))
                    .findFirst()
                    .orElseThrow(() -> new IOException("unknown " + plain.getSimpleName() + " " + name));
        }
        return switch (plain.getSimpleName()) {
            case "void" -> null;
            case "boolean" -> in.readBoolean();
            case "int", "Integer" -> in.readInt();
            case "long", "Long" -> in.readLong();
            case "String" -> BinaryText.read(in);
            case "byte[]" -> BinaryText.readBytes(in);
            case "long[]" -> {
                LongBuffer bytes = ByteBuffer.wrap(BinaryText.readBytes(in)).asLongBuffer();
                long[] numbers = new long[bytes.remaining()];
                bytes.get(numbers);
                yield numbers;
            }
            default -> throw new IllegalArgumentException(plain + " cannot go over a link");
        };
    }

    private static Type elementOf(Type list) {
        return ((ParameterizedType) list).getActualTypeArguments()[0];
    }

    private interface Reflection<T> {
        T get() throws ReflectiveOperationException;
    }

    private static <T> T reflect(Reflection<T> call) {
        try {
            return call.get();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private record Shape(List<RecordComponent> components, Constructor<?> constructor) {
        static final ClassValue<Shape> OF = new ClassValue<>() {
            @Override
            protected Shape computeValue(Class<?> type) {
                List<RecordComponent> components = List.of(type.getRecordComponents());
                Class<?>[] types =
                        components.stream().map(RecordComponent::getType).toArray(Class<?>[]::new);
                return new Shape(components, reflect(() -> type.getConstructor(types)));
            }
        };
    }
}
