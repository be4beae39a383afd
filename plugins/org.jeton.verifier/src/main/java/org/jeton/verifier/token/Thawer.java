package org.jeton.verifier.token;

import java.io.IOException;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.DeviceArray;
import org.jspecify.annotations.Nullable;

/** Makes a token from its image. It meets the mutable objects in the order in which the {@link Freezer} did. */
public sealed class Thawer {
    private final List<Object> seen = new ArrayList<>();

    private Thawer() {}

    /** A token that shares nothing mutable with any other. */
    public static Object copyOf(Object image) {
        return image instanceof Frozen ? new Thawer().token(image) : image;
    }

    /** The same, and its strings, large boxes and records are new objects too. */
    public static Object copyApart(Object image) {
        return new Apart().token(image);
    }

    /** Chooses what to use for a part of a token. */
    public interface Substitution {
        /** The index counts the parts, in an order that depends only on the image. */
        @Nullable
        Object of(int index, @Nullable Object part);
    }

    /** A token with some parts exchanged. */
    public static Object copyOf(Object image, Substitution substitution) {
        return new Substituting(substitution).token(image);
    }

    private static final class Apart extends Thawer {
        @Override
        @Nullable
        Object value(@Nullable Object image) throws ReflectiveOperationException, IOException {
            return switch (image) {
                case String text -> new String(text.toCharArray());
                case Integer number -> Integer.valueOf(number.intValue());
                case Long number -> Long.valueOf(number.longValue());
                case Double number -> Double.valueOf(number.doubleValue());
                case Frozen.Shared(Frozen.Fields fields, Object _) -> value(fields);
                case null, default -> super.value(image);
            };
        }
    }

    private static final class Substituting extends Thawer {
        private final Substitution substitution;
        private int count;

        Substituting(Substitution substitution) {
            this.substitution = substitution;
        }

        @Override
        @Nullable
        Object value(@Nullable Object image) throws ReflectiveOperationException, IOException {
            // An entry is only a means to fill a map.
            if (image instanceof Frozen.Pair) {
                return super.value(image);
            }
            Object made = super.value(image instanceof Frozen.Shared(Frozen.Fields fields, Object _) ? fields : image);
            return substitution.of(count++, made);
        }
    }

    final Object token(Object image) {
        try {
            return Objects.requireNonNull(value(image));
        } catch (ReflectiveOperationException | IOException e) {
            throw new BadInputException("a token cannot be verified, because it cannot be copied: "
                    + Objects.requireNonNullElse(e.getCause(), e));
        }
    }

    @Nullable
    Object value(@Nullable Object image) throws ReflectiveOperationException, IOException {
        if (!(image instanceof Frozen frozen)) {
            return image;
        }
        return switch (frozen) {
            case Frozen.Seen before -> seen.get(before.position());
            case Frozen.Shared shared -> shared.value();
            case Frozen.Primitives primitives -> met(Frozen.Primitives.copy(primitives.array()));
            case Frozen.Elements elements -> array(elements);
            case Frozen.Fields fields -> object(fields);
            case Frozen.Maybe maybe -> Optional.ofNullable(value(maybe.part()));
            case Frozen.Pair pair -> new java.util.AbstractMap.SimpleEntry<>(value(pair.key()), value(pair.value()));
            case Frozen.OnDevice array -> met(DeviceArray.of(array.content().array()));
            case Frozen.Serial serial ->
                met(SerialForm.read((byte[]) serial.bytes().array(), serial.classes(), values(serial.parts())));
            case Frozen.Items items -> container(items);
        };
    }

    private Object met(Object mutable) {
        seen.add(mutable);
        return mutable;
    }

    private List<@Nullable Object> values(List<@Nullable Object> images)
            throws ReflectiveOperationException, IOException {
        List<@Nullable Object> values = new ArrayList<>(images.size());
        for (Object image : images) {
            values.add(value(image));
        }
        return values;
    }

    private Object array(Frozen.Elements elements) throws ReflectiveOperationException, IOException {
        Object array =
                met(Array.newInstance(elements.component(), elements.parts().size()));
        Object[] parts = values(elements.parts()).toArray();
        System.arraycopy(parts, 0, array, 0, parts.length);
        return array;
    }

    private Object object(Frozen.Fields fields) throws ReflectiveOperationException, IOException {
        ClassLayout layout = fields.layout();
        if (!layout.isMutable()) {
            return layout.create(values(fields.parts()).toArray());
        }
        Object object = met(layout.create());
        for (int i = 0; i < fields.parts().size(); i++) {
            layout.fields().get(i).set(object, value(fields.parts().get(i)));
        }
        return object;
    }

    @SuppressWarnings("unchecked") // The comparator ordered these very elements, and a new container takes any.
    private Object container(Frozen.Items items) throws ReflectiveOperationException, IOException {
        Object container = items.container().create((Comparator<Object>) value(items.comparator()));
        if (items.container().isMutable()) {
            met(container);
        }
        for (Object part : values(items.parts())) {
            if (container instanceof Map<?, ?> && part instanceof Map.Entry<?, ?> entry) {
                ((Map<@Nullable Object, @Nullable Object>) container).put(entry.getKey(), entry.getValue());
            } else {
                ((Collection<@Nullable Object>) container).add(part);
            }
        }
        return items.container().seal(container);
    }
}
