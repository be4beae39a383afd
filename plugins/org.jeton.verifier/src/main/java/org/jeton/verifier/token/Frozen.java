package org.jeton.verifier.token;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The image of an object that is not a plain value. Its parts are images too: plain values, nulls, or more of these.
 */
@SuppressWarnings("ArrayRecordComponent") // Nothing changes these arrays, and they are compared by content.
sealed interface Frozen {
    /** A mutable object that this token has reached before, by its position among those. */
    record Seen(int position) implements Frozen {}

    /** An object that is never copied, and is told from others by a key. */
    record Shared(Object key, Object value) implements Frozen {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Shared shared && key.equals(shared.key);
        }

        @Override
        public int hashCode() {
            return key.hashCode();
        }
    }

    /** An array of primitives. */
    record Primitives(Object array) implements Frozen {
        static Object copy(Object array) {
            int length = Array.getLength(array);
            Object copy = Array.newInstance(array.getClass().componentType(), length);
            System.arraycopy(array, 0, copy, 0, length);
            return copy;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Primitives primitives && Objects.deepEquals(array, primitives.array);
        }

        @Override
        public int hashCode() {
            return Arrays.deepHashCode(new Object[] {array});
        }
    }

    /** An array of objects. */
    record Elements(Class<?> component, List<@Nullable Object> parts) implements Frozen {}

    /** An object by its fields. */
    record Fields(ClassLayout layout, List<@Nullable Object> parts) implements Frozen {}

    /** An {@code Optional}. */
    record Maybe(@Nullable Object part) implements Frozen {}

    /** A map's entry on its own. */
    record Pair(@Nullable Object key, @Nullable Object value) implements Frozen {}

    /** A {@code DeviceArray}. */
    record OnDevice(Primitives content) implements Frozen {}

    /** An object in Java's serial form, whose members that have none are among the parts. */
    record Serial(Primitives bytes, List<Class<?>> classes, List<@Nullable Object> parts) implements Frozen {}

    /** A collection of the JDK, or a map with its entries as pairs. */
    record Items(Container container, @Nullable Object comparator, List<@Nullable Object> parts) implements Frozen {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Items items
                    && container == items.container
                    && Objects.equals(comparator, items.comparator)
                    && (parts.equals(items.parts) || (!container.isOrdered() && counts().equals(items.counts())));
        }

        private Map<@Nullable Object, Integer> counts() {
            Map<@Nullable Object, Integer> counts = new HashMap<>();
            parts.forEach(part -> counts.merge(part, 1, Integer::sum));
            return counts;
        }

        @Override
        public int hashCode() {
            int hash = 0;
            for (Object part : parts) {
                hash = (container.isOrdered() ? hash * 0x9E3779B1 : hash) + Objects.hashCode(part);
            }
            return hash;
        }
    }
}
