package org.jeton.verifier.token;

import java.lang.reflect.Array;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The parts that some objects had at one moment. Any thread may ask. */
public final class ObjectSnapshot {
    private record Entry(Object value, Object parts) {}

    private final List<Entry> entries;

    public ObjectSnapshot(Collection<Object> objects) {
        entries = objects.stream()
                .filter(Parts::isMutable)
                .map(value -> new Entry(value, Parts.of(value)))
                .filter(entry -> Array.getLength(entry.parts) > 0 || !isFixedInSize(entry.value))
                .toList();
    }

    private static boolean isFixedInSize(Object value) {
        return !(value instanceof Collection || value instanceof java.util.Map);
    }

    /** What a comparison costs, in references to compare; 0 if nothing can change. */
    public long size() {
        return entries.stream()
                .mapToLong(entry -> 1 + Array.getLength(entry.parts) / (entry.parts instanceof Object[] ? 1 : 16))
                .sum();
    }

    /** The objects that have other parts now. */
    public Stream<Object> changed() {
        return entries.stream().filter(entry -> !isIntact(entry)).map(Entry::value);
    }

    private static boolean isIntact(Entry entry) {
        Object now;
        try {
            now = entry.value.getClass().isArray() ? entry.value : Parts.of(entry.value);
        } catch (ConcurrentModificationException _) {
            return false;
        }
        if (!(entry.parts instanceof Object[] before)) {
            return Objects.deepEquals(entry.parts, now);
        }
        Object[] after = (Object[]) now;
        boolean same = before.length == after.length;
        for (int i = 0; same && i < before.length; i++) {
            same = isSame(before[i], after[i]);
        }
        return same;
    }

    /** Whether a variable is unchanged. A primitive is boxed anew each time. */
    public static boolean isSame(@Nullable Object before, @Nullable Object after) {
        return Parts.isSame(before, after) || (before != null && Parts.isLeaf(before) && before.equals(after));
    }
}
