package org.jeton.verifier.token;

import java.io.IOException;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.Context;
import org.jeton.runtime.DeviceArray;
import org.jeton.runtime.net.Firing;
import org.jeton.runtime.net.NetCopy;
import org.jspecify.annotations.Nullable;

/**
 * Makes images of one net's tokens. Two images are equal if the tokens have the same classes and contents, whatever their
 * own {@code equals} says. Any thread may call.
 */
public final class Freezer {
    private static final ClassValue<Boolean> PLAIN = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return Stream.of(
                                    Enum.class,
                                    Context.class,
                                    Class.class,
                                    java.nio.file.Path.class,
                                    java.nio.charset.Charset.class)
                            .anyMatch(plain -> plain.isAssignableFrom(type))
                    || type.getName()
                            .matches("java\\.lang\\.(String|Boolean|Character|Byte|Short|Integer|Long|Float|Double)"
                                    + "|java\\.(math|time)\\.\\w+|java\\.io\\.File|java\\.net\\.URI"
                                    + "|java\\.util\\.(UUID|Locale|Optional(Int|Long|Double))");
        }
    };

    private static final ClassValue<Optional<Container>> CONTAINERS = new ClassValue<>() {
        @Override
        protected Optional<Container> computeValue(Class<?> type) {
            return Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type)
                    ? Container.of(type)
                    : Optional.empty();
        }
    };

    private final Map<Object, Integer> statics;
    private volatile boolean metHashTable;

    /** Takes, by identity, a number for each object that a static field reaches. Those are not copied. */
    public Freezer(Map<Object, Integer> statics) {
        this.statics = statics;
    }

    /** Whether objects of a class are their own images. */
    public static boolean isPlain(Class<?> type) {
        return PLAIN.get(type);
    }

    /** Whether all copies of an image are one object. */
    public static boolean isConstant(Object image) {
        return !(image instanceof Frozen) || image instanceof Frozen.Shared;
    }

    /** Whether any token so far has held a hash set or map. */
    public boolean hasMetHashTable() {
        return metHashTable;
    }

    /**
     * The token's image, from which {@link Thawer#copyOf} makes copies.
     *
     * @throws BadInputException if it holds something that cannot be copied
     */
    public Object freeze(Object token) {
        if (PLAIN.get(token.getClass())) {
            return token;
        }
        try {
            return Objects.requireNonNull(new Walk(true).image(token));
        } catch (ReflectiveOperationException | IOException e) {
            throw new BadInputException("a token cannot be verified, because it cannot be copied: " + e);
        } catch (StackOverflowError _) {
            throw new BadInputException("a token cannot be verified, because it is nested too deeply");
        }
    }

    /** The way through one token. */
    private final class Walk {
        private final IdentityHashMap<Object, Frozen> seen = new IdentityHashMap<>(4);
        private final boolean sorts;

        Walk(boolean sorts) {
            this.sorts = sorts;
        }

        @Nullable
        Object image(@Nullable Object value) throws ReflectiveOperationException, IOException {
            if (value == null || PLAIN.get(value.getClass())) {
                return value;
            }
            Integer number = statics.get(value);
            Frozen known = number == null ? seen.get(value) : new Frozen.Shared(number, value);
            if (known != null) {
                return known;
            }
            Class<?> type = value.getClass();
            Optional<Container> container = CONTAINERS.get(type);
            if (container.isPresent() && !Container.isInAccessOrder(value)) {
                return items(container.get(), value);
            }
            return switch (value) {
                case Object[] array -> new Frozen.Elements(type.componentType(), images(Arrays.asList(met(array))));
                case Object array when type.isArray() -> new Frozen.Primitives(Frozen.Primitives.copy(met(array)));
                case Optional<?> optional -> new Frozen.Maybe(image(optional.orElse(null)));
                case DeviceArray<?> array ->
                    new Frozen.OnDevice(new Frozen.Primitives(met(array).download()));
                // A lambda that uses ctx has captured one of these.
                case NetCopy _, Firing _ -> new Frozen.Shared(type, value);
                default -> other(value);
            };
        }

        private <T> T met(T mutable) {
            seen.put(mutable, new Frozen.Seen(seen.size()));
            return mutable;
        }

        private List<@Nullable Object> images(Collection<?> values) throws ReflectiveOperationException, IOException {
            List<@Nullable Object> parts = new ArrayList<>(values.size());
            for (Object value : values) {
                parts.add(image(value));
            }
            return parts;
        }

        private Frozen items(Container container, Object value) throws ReflectiveOperationException, IOException {
            Object comparator = image(
                    switch (value) {
                        case SortedSet<?> set -> set.comparator();
                        case SortedMap<?, ?> map -> map.comparator();
                        case PriorityQueue<?> heap -> heap.comparator();
                        default -> null;
                    });
            if (!container.isOrdered() && !metHashTable) {
                metHashTable = true;
            }
            if (container.isMutable()) {
                met(value);
            }
            if (value instanceof Collection<?> collection) {
                return new Frozen.Items(container, comparator, images(inOrder(container, collection, item -> item)));
            }
            List<@Nullable Object> entries = new ArrayList<>();
            for (Map.Entry<?, ?> entry : inOrder(container, ((Map<?, ?>) value).entrySet(), Map.Entry::getKey)) {
                entries.add(pair(entry));
            }
            return new Frozen.Items(container, comparator, entries);
        }

        /** Mutable keys may be hashed by identity. Their order would then be chance, and with it the positions of what is seen. */
        private <T> Collection<T> inOrder(Container container, Collection<T> items, Function<T, @Nullable Object> key)
                throws ReflectiveOperationException, IOException {
            if (container.isOrdered() || !sorts) {
                return items;
            }
            List<Map.Entry<Integer, T>> keyed = new ArrayList<>();
            boolean mutable = false;
            for (T item : items) {
                Walk alone = new Walk(false);
                int hash = Objects.hashCode(alone.image(key.apply(item)));
                mutable |= !alone.seen.isEmpty();
                keyed.add(new java.util.AbstractMap.SimpleEntry<>(hash, item));
            }
            return mutable
                    ? keyed.stream()
                            .sorted(Map.Entry.comparingByKey())
                            .map(Map.Entry::getValue)
                            .toList()
                    : items;
        }

        private Frozen pair(Map.Entry<?, ?> entry) throws ReflectiveOperationException, IOException {
            return new Frozen.Pair(image(entry.getKey()), image(entry.getValue()));
        }

        private Frozen other(Object value) throws ReflectiveOperationException, IOException {
            Class<?> type = value.getClass();
            Optional<ClassLayout> layout = ClassLayout.of(type);
            if (layout.isPresent()) {
                return fields(layout.get(), value);
            }
            if (value instanceof Map.Entry<?, ?> entry && type.getModule().isNamed()) {
                return pair(entry);
            }
            if (value instanceof Serializable) {
                List<Object> members = new ArrayList<>();
                List<Class<?>> classes = new ArrayList<>();
                Frozen.Primitives bytes = new Frozen.Primitives(SerialForm.write(value, classes, members));
                Frozen serial = new Frozen.Serial(bytes, classes, images(members));
                met(value);
                return serial;
            }
            if (type.isHidden()
                    && (type.getDeclaredFields().length == 0
                            || type.getNestHost() == java.util.function.BinaryOperator.class)) {
                return new Frozen.Shared(type, value);
            }
            throw new BadInputException("a token cannot be verified, because the " + type.getName()
                    + " in it cannot be copied; keep data in the token instead");
        }

        private Frozen fields(ClassLayout layout, Object value) throws ReflectiveOperationException, IOException {
            if (layout.isMutable()) {
                met(value);
            }
            List<@Nullable Object> parts = new ArrayList<>(layout.fields().size());
            boolean constant = !layout.isMutable();
            for (Field field : layout.fields()) {
                Object part = image(field.get(value));
                constant &= !(part instanceof Frozen) || part instanceof Frozen.Shared;
                parts.add(part);
            }
            Frozen fields = new Frozen.Fields(layout, parts);
            return constant ? new Frozen.Shared(fields, value) : fields;
        }
    }
}
