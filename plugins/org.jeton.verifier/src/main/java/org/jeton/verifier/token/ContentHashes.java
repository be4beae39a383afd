package org.jeton.verifier.token;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Hashes of all objects that one reaches, by their content alone: not by which of them are one object, by the order in a hash
 * table, by the kind of a JDK collection, or by the loader of a class. So an object and its copy have the same.
 */
public final class ContentHashes {
    /** How far below an object its own hash looks. Rounds, unlike recursion, do not depend on where a cycle is entered. */
    private static final int DEPTH = 6;

    @SuppressWarnings("JdkObsolete") // Users have them.
    private static final Set<Class<?>> HASH_TABLES = Set.of(
            HashSet.class,
            HashMap.class,
            ConcurrentHashMap.class,
            IdentityHashMap.class,
            Hashtable.class,
            ConcurrentHashMap.KeySetView.class);

    private final @Nullable Object root;
    private final IdentityHashMap<Object, Node> byObject = new IdentityHashMap<>();

    private static final class Node {
        final List<?> parts;

        /** How many parts in a row keep their order. */
        final int width;

        final long own;
        long hash;

        Node(Object value, boolean hidden) {
            parts = hidden ? List.of() : Parts.objectsOf(value);
            width = !isCollection(value) || !isHashTable(value) ? parts.size() : value instanceof Map ? 2 : 1;
            own = own(value);
            hash = own;
        }
    }

    /**
     * Hashes now.
     *
     * @param isBorder tells the objects that are hashed by identity
     * @param internals whether the hidden fields of the JDK's objects count, which a copy need not keep
     */
    public ContentHashes(@Nullable Object root, Predicate<Object> isBorder, boolean internals) {
        this.root = root;
        List<Node> nodes = new ArrayList<>();
        for (Object value : Parts.reach(root, isBorder)) {
            boolean hidden = !internals
                    && !value.getClass().isArray()
                    && value.getClass().getModule().isNamed()
                    && !isCollection(value);
            nodes.add(new Node(value, hidden));
            byObject.put(value, nodes.getLast());
        }
        long[] next = new long[nodes.size()];
        boolean changes = true;
        for (int round = 0; round < DEPTH && changes; round++) {
            for (int i = 0; i < next.length; i++) {
                next[i] = mix(nodes.get(i).own, combined(nodes.get(i)));
            }
            changes = false;
            for (int i = 0; i < next.length; i++) {
                changes |= nodes.get(i).hash != next[i];
                nodes.get(i).hash = next[i];
            }
        }
    }

    private static boolean isCollection(Object value) {
        return value instanceof Collection || value instanceof Map;
    }

    private static long own(Object value) {
        if (value instanceof org.jeton.runtime.DeviceArray<?>
                || (value.getClass().isArray() && !(value instanceof Object[]))) {
            return mix(nameOf(value), Arrays.deepHashCode(new Object[] {Parts.of(value)}));
        }
        return value instanceof Enum<?> constant ? constant.name().hashCode() : isCollection(value) ? 1 : nameOf(value);
    }

    /** A lambda's class has an address in its name. */
    private static long nameOf(Object value) {
        Class<?> type = value.getClass();
        return (type.isHidden() ? type.getNestHost() : type).getName().hashCode();
    }

    /** Whether it is a set or a map that gives its elements in an order of its own choice. */
    public static boolean isHashTable(Object value) {
        Class<?> type = value.getClass();
        return HASH_TABLES.contains(type)
                || (type.getName().startsWith("java.util.ImmutableCollections$") && !(value instanceof List));
    }

    private long combined(Node node) {
        long sum = 0;
        for (int from = 0; from < node.parts.size(); from += node.width) {
            long run = 0;
            for (int i = from; i < from + node.width; i++) {
                run = mix(run, of(node.parts.get(i)));
            }
            sum += run;
        }
        return sum;
    }

    private static long mix(long hash, long more) {
        long mixed = (hash + 0x632BE59BD9B4E019L) * 0x9E3779B97F4A7C15L + more;
        mixed = (mixed ^ (mixed >>> 31)) * 0xBF58476D1CE4E5B9L;
        return mixed ^ (mixed >>> 29);
    }

    /** The hash of a leaf, or of an object that the root reaches. */
    public long of(@Nullable Object value) {
        if (value == null) {
            return 0;
        }
        Node known = byObject.get(value);
        if (known != null) {
            return known.hash;
        }
        return mix(
                nameOf(value),
                switch (value) {
                    case Long number -> number;
                    case Double number -> Double.doubleToLongBits(number);
                    case Class<?> type -> type.getName().hashCode();
                    case Object _ when !Parts.isLeaf(value) -> System.identityHashCode(value);
                    case Object _ when Freezer.isPlain(value.getClass()) -> value.hashCode();
                    default -> 0;
                });
    }

    /** A hash of all that the root reaches, however deep. */
    public long whole() {
        long all = byObject.values().stream()
                .mapToLong(node -> node.hash)
                .distinct()
                .sum();
        return mix(of(root), all);
    }
}
