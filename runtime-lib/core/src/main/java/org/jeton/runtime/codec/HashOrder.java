package org.jeton.runtime.codec;

import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/** The order of {@code Set.of}, {@code Map.of} and of hash tables with enums or plain objects differs between JVMs. */
public final class HashOrder {
    private HashOrder() {}

    /** Whether a value is a set or a map that may have such an order, or may have been copied from one. */
    public static boolean mayVary(@Nullable Object value) {
        return (value instanceof Set && !(value instanceof SortedSet))
                || (value instanceof Map && !(value instanceof SortedMap));
    }
}
