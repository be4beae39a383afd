package org.jeton.verifier.token;

import java.lang.invoke.MethodHandle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jeton.runtime.place.Tokens;
import org.jspecify.annotations.Nullable;

/** The JDK's collections and maps, whose capacities and counts of changes must not tell states apart. */
@SuppressWarnings("JdkObsolete") // A copy has the class of the user's original.
enum Container {
    ARRAY_LIST(ArrayList.class),
    LINKED_LIST(LinkedList.class),
    STACK(java.util.Stack.class),
    VECTOR(java.util.Vector.class),
    ARRAY_DEQUE(ArrayDeque.class),
    PRIORITY_QUEUE(PriorityQueue.class),
    HASH_SET(HashSet.class),
    LINKED_HASH_SET(LinkedHashSet.class),
    TREE_SET(TreeSet.class),
    HASH_MAP(HashMap.class),
    CONCURRENT_MAP(ConcurrentHashMap.class),
    LINKED_HASH_MAP(LinkedHashMap.class),
    TREE_MAP(TreeMap.class),
    /** From {@code Arrays.asList}. */
    FIXED_LIST(Arrays.asList(0, 0).getClass()),
    UNMODIFIABLE_LIST(Void.class),
    UNMODIFIABLE_SET(Void.class),
    UNMODIFIABLE_MAP(Void.class),
    /** From {@code Set.of} and the like, which have no order. */
    CONSTANT_SET(Void.class),
    CONSTANT_MAP(Void.class);

    private static final MethodHandle ACCESS_ORDER = Stream.of(LinkedHashMap.class.getDeclaredFields())
            .filter(field -> field.getName().equals("accessOrder"))
            .map(Parts::getter)
            .findFirst()
            .orElseThrow();

    private final Class<?> type;

    Container(Class<?> type) {
        this.type = type;
    }

    /** What stands for a collection or a map, unless it has to be copied in another way. */
    static Optional<Container> of(Class<?> type) {
        for (Container container : values()) {
            if (container.type == type) {
                return Optional.of(container);
            }
        }
        boolean list = List.class.isAssignableFrom(type);
        boolean set = Set.class.isAssignableFrom(type);
        boolean map = Map.class.isAssignableFrom(type);
        String name = type.getName();
        if (SortedSet.class.isAssignableFrom(type) || SortedMap.class.isAssignableFrom(type)) {
            return Optional.empty();
        }
        if (name.startsWith("java.util.ImmutableCollections$") || type.getEnclosingClass() == Tokens.class) {
            return Optional.of(map ? CONSTANT_MAP : set ? CONSTANT_SET : UNMODIFIABLE_LIST);
        }
        if (name.matches(
                "java\\.util\\.Collections\\$(Unmodifiable|Empty|Singleton|Copies)(RandomAccess)?(List|Set|Map)")) {
            return Optional.of(map ? UNMODIFIABLE_MAP : set ? UNMODIFIABLE_SET : UNMODIFIABLE_LIST);
        }
        // What is left without a serial form is a view, such as a sublist or a map's keys.
        boolean view = name.startsWith("java.util.") && !java.io.Serializable.class.isAssignableFrom(type);
        return view && (list || !map) ? Optional.of(set ? LINKED_HASH_SET : ARRAY_LIST) : Optional.empty();
    }

    /** Whether it is a {@code LinkedHashMap} that reading reorders, which only its serial form keeps. */
    static boolean isInAccessOrder(Object value) {
        return value.getClass() == LinkedHashMap.class && Objects.equals(Parts.get(ACCESS_ORDER, value), true);
    }

    boolean isOrdered() {
        return this != HASH_SET
                && this != HASH_MAP
                && this != CONCURRENT_MAP
                && this != CONSTANT_SET
                && this != CONSTANT_MAP;
    }

    /** Whether it is made empty and then filled, so that its elements may refer to it. */
    boolean isMutable() {
        return compareTo(FIXED_LIST) < 0;
    }

    /** An empty collection or map to fill. */
    Object create(@Nullable Comparator<Object> order) {
        return switch (this) {
            case ARRAY_LIST, FIXED_LIST, UNMODIFIABLE_LIST -> new ArrayList<>();
            case LINKED_LIST -> new LinkedList<>();
            case STACK -> new java.util.Stack<>();
            case VECTOR -> new java.util.Vector<>();
            case ARRAY_DEQUE -> new ArrayDeque<>();
            case PRIORITY_QUEUE -> new PriorityQueue<>(order);
            case HASH_SET -> new HashSet<>();
            case LINKED_HASH_SET, UNMODIFIABLE_SET, CONSTANT_SET -> new LinkedHashSet<>();
            case TREE_SET -> new TreeSet<>(order);
            case HASH_MAP -> new HashMap<>();
            case CONCURRENT_MAP -> new ConcurrentHashMap<>();
            case LINKED_HASH_MAP, UNMODIFIABLE_MAP, CONSTANT_MAP -> new LinkedHashMap<>();
            case TREE_MAP -> new TreeMap<>(order);
        };
    }

    /** The copy, given what {@link #create} made once that is filled. */
    Object seal(Object filled) {
        return switch (this) {
            case FIXED_LIST -> Arrays.asList(((List<?>) filled).toArray());
            case UNMODIFIABLE_LIST -> Collections.unmodifiableList((List<?>) filled);
            case UNMODIFIABLE_SET -> Collections.unmodifiableSet((Set<?>) filled);
            case UNMODIFIABLE_MAP -> Collections.unmodifiableMap((Map<?, ?>) filled);
            case CONSTANT_SET -> Set.copyOf((Set<?>) filled);
            case CONSTANT_MAP -> Map.copyOf((Map<?, ?>) filled);
            default -> filled;
        };
    }
}
