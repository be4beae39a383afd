package org.jeton.runtime.snapshot;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The JDK's usual collections and maps. Each is made again with the table that it had, so that it keeps its order as it grows. */
final class Containers {
    private static final List<Class<?>> CLASSES = List.of(
            ArrayList.class,
            LinkedList.class,
            ArrayDeque.class,
            HashSet.class,
            LinkedHashSet.class,
            TreeSet.class,
            PriorityQueue.class,
            HashMap.class,
            LinkedHashMap.class,
            TreeMap.class,
            IdentityHashMap.class,
            ConcurrentHashMap.class);

    private Containers() {}

    /** What it takes to make an empty one, but for its comparator. */
    record Shape(int kind, int table, float load, boolean byAccess) {
        static Shape read(SnapshotInput in) throws IOException {
            int kind = in.readByte();
            return hasTable(CLASSES.get(kind))
                    ? new Shape(kind, in.readInt(), Float.intBitsToFloat(in.readInt()), in.readBoolean())
                    : new Shape(kind, 0, 1, false);
        }

        void write(SnapshotOutput out) throws IOException {
            out.writeByte(kind);
            if (hasTable(CLASSES.get(kind))) {
                out.writeInt(table);
                out.writeInt(Float.floatToIntBits(load));
                out.writeBoolean(byAccess);
            }
        }

        @SuppressWarnings("JdkObsolete") // It is the user's choice.
        Object create(@Nullable Comparator<Object> order, int size) {
            return switch (CLASSES.get(kind).getSimpleName()) {
                case "ArrayList" -> new ArrayList<>(size);
                case "LinkedList" -> new LinkedList<>();
                case "ArrayDeque" -> new ArrayDeque<>(size);
                case "HashSet" -> new HashSet<>(table, load);
                case "LinkedHashSet" -> new LinkedHashSet<>(table, load);
                case "TreeSet" -> new TreeSet<>(order);
                case "PriorityQueue" -> new PriorityQueue<>(Math.max(1, size), order);
                case "HashMap" -> new HashMap<>(table, load);
                case "LinkedHashMap" -> new LinkedHashMap<>(table, load, byAccess);
                case "TreeMap" -> new TreeMap<>(order);
                case "IdentityHashMap" -> new IdentityHashMap<>(size);
                default -> new ConcurrentHashMap<>(table / 2);
            };
        }
    }

    static boolean has(Class<?> type) {
        return CLASSES.contains(type);
    }

    private static boolean hasTable(Class<?> type) {
        return HashMap.class.isAssignableFrom(type)
                || HashSet.class.isAssignableFrom(type)
                || type == ConcurrentHashMap.class;
    }

    /** A view, such as a {@code subList}, becomes a collection of its own. */
    static Shape shapeOf(Object container) {
        int kind = CLASSES.indexOf(container.getClass());
        if (kind < 0) {
            return new Shape(
                    CLASSES.indexOf(
                            container instanceof Map
                                    ? LinkedHashMap.class
                                    : container instanceof SortedSet
                                            ? TreeSet.class
                                            : container instanceof Set ? LinkedHashSet.class : ArrayList.class),
                    16,
                    0.75f,
                    false);
        }
        if (!hasTable(container.getClass())) {
            return new Shape(kind, 0, 1, false);
        }
        Object map =
                container instanceof Set ? Objects.requireNonNull(FieldAccess.valueOf(container, "map")) : container;
        // A table that has yet to be made has its size there.
        int table = FieldAccess.valueOf(map, "table") instanceof Object[] made
                ? made.length
                : map instanceof HashMap
                                && FieldAccess.valueOf(map, "threshold") instanceof Integer wanted
                                && wanted > 0
                        ? wanted
                        : 16;
        return new Shape(
                kind,
                table,
                map instanceof HashMap && FieldAccess.valueOf(map, "loadFactor") instanceof Float load ? load : 0.75f,
                map instanceof LinkedHashMap && Boolean.TRUE.equals(FieldAccess.valueOf(map, "accessOrder")));
    }

    static @Nullable Comparator<?> orderOf(@Nullable Object container) {
        return switch (container) {
            case SortedSet<?> set -> set.comparator();
            case SortedMap<?, ?> map -> map.comparator();
            case PriorityQueue<?> queue -> queue.comparator();
            case null, default -> null;
        };
    }
}
