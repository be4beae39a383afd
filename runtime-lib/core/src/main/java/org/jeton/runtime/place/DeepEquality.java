package org.jeton.runtime.place;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import org.jeton.runtime.codec.RecordShape;
import org.jspecify.annotations.Nullable;

/** The language's equality: arrays, records and collections by content, anything else by its own {@code equals}. */
public final class DeepEquality {
    private DeepEquality() {}

    /** Wraps what a hash table could not compare by content. */
    private record Key(@Nullable Object value) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && equal(value, key.value);
        }

        @Override
        public int hashCode() {
            return hash(value);
        }
    }

    /** A value as a hash key. Numbers go by their value, so that the key {@code 1} finds {@code 1L} and {@code 1.0}. */
    static Object key(@Nullable Object value) {
        if (value instanceof Integer || value instanceof Short || value instanceof Byte) {
            return ((Number) value).longValue();
        }
        if (value instanceof Character character) {
            return (long) character;
        }
        if (value instanceof Float || value instanceof Double) {
            double number = ((Number) value).doubleValue();
            return Math.abs(number) < 0x1p63 && Double.compare(number, (double) (long) number) == 0
                    ? (Object) (long) number
                    : (Object) number;
        }
        return value instanceof Key || (value != null && isPlain(value)) ? value : new Key(value);
    }

    private static boolean isPlain(Object value) {
        return value instanceof Number
                || value instanceof String
                || value instanceof Enum
                || value instanceof Character
                || value instanceof Boolean;
    }

    public static boolean equal(@Nullable Object one, @Nullable Object other) {
        if (one == null || other == null || isPlain(one)) {
            return Objects.equals(one, other);
        }
        return switch (one) {
            case Object[] array ->
                other instanceof Object[] second && inOrder(Arrays.asList(array), Arrays.asList(second));
            case Record _ -> sameRecord(one, other);
            case List<?> list -> other instanceof List<?> second && inOrder(list, second);
            case Set<?> set -> other instanceof Set<?> second && inAnyOrder(set, second);
            case PriorityQueue<?> heap -> other instanceof PriorityQueue<?> second && inAnyOrder(heap, second);
            case Collection<?> items ->
                other instanceof Collection<?> second
                        && !(other instanceof List || other instanceof Set || other instanceof PriorityQueue)
                        && inOrder(items, second);
            case Map<?, ?> map -> other instanceof Map<?, ?> second && inAnyOrder(map.entrySet(), second.entrySet());
            case Map.Entry<?, ?> entry ->
                other instanceof Map.Entry<?, ?> second
                        && equal(entry.getKey(), second.getKey())
                        && equal(entry.getValue(), second.getValue());
            case Optional<?> optional ->
                other instanceof Optional<?> second && equal(optional.orElse(null), second.orElse(null));
            default -> Objects.deepEquals(one, other);
        };
    }

    private static boolean sameRecord(Object one, Object other) {
        RecordShape shape = RecordShape.of(one.getClass());
        if (shape == null || one.getClass() != other.getClass()) {
            return shape == null && one.equals(other);
        }
        for (int i = 0; i < shape.size(); i++) {
            if (!equal(shape.get(one, i), shape.get(other, i))) {
                return false;
            }
        }
        return true;
    }

    private static boolean inOrder(Collection<?> one, Collection<?> other) {
        if (one.size() != other.size()) {
            return false;
        }
        Iterator<?> others = other.iterator();
        for (Object item : one) {
            if (!equal(item, others.next())) {
                return false;
            }
        }
        return true;
    }

    private static boolean inAnyOrder(Collection<?> one, Collection<?> other) {
        return one.size() == other.size() && counts(one).equals(counts(other));
    }

    private static Map<Key, Integer> counts(Collection<?> items) {
        Map<Key, Integer> counts = new HashMap<>();
        items.forEach(item -> counts.merge(new Key(item), 1, Integer::sum));
        return counts;
    }

    private static int hash(@Nullable Object value) {
        if (value == null || isPlain(value)) {
            return Objects.hashCode(value);
        }
        return switch (value) {
            case Object[] array -> hashInOrder(Arrays.asList(array));
            case Record _ -> hashRecord(value);
            case Set<?> _, PriorityQueue<?> _ ->
                ((Collection<?>) value).stream().mapToInt(DeepEquality::hash).sum();
            case Collection<?> items -> hashInOrder(items);
            case Map<?, ?> map -> hash(map.entrySet());
            case Map.Entry<?, ?> entry -> mix(hash(entry.getKey()), hash(entry.getValue()));
            case Optional<?> optional -> hash(optional.orElse(null));
            default -> Arrays.deepHashCode(new Object[] {value});
        };
    }

    private static int hashRecord(Object record) {
        RecordShape shape = RecordShape.of(record.getClass());
        if (shape == null) {
            return record.hashCode();
        }
        int hash = 1;
        for (int i = 0; i < shape.size(); i++) {
            hash = mix(hash, hash(shape.get(record, i)));
        }
        return hash;
    }

    private static int hashInOrder(Collection<?> items) {
        int hash = 1;
        for (Object item : items) {
            hash = mix(hash, hash(item));
        }
        return hash;
    }

    /** The usual factor of 31 would put a 1000 by 1000 grid of coordinates into 32,000 buckets. */
    private static int mix(int hash, int next) {
        return hash * 0x9E3779B1 + next;
    }
}
