package org.jeton.runtime.codec;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SequencedMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentNavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jspecify.annotations.Nullable;

/** The JDK's everyday maps, entry by entry. They keep what a {@link CollectionCodec} keeps. */
@SuppressWarnings("JdkObsolete") // What a user sent is what arrives.
record MapCodec(Class<?> declared, Codec<Object> key, Codec<Object> value) implements Codec<Object> {
    private static final float LOAD_FACTOR = 0.75f;

    /** What arrives, with a type that it has. */
    private enum Kind {
        HASH(HashMap.class),
        LINKED(LinkedHashMap.class),
        TREE(TreeMap.class),
        ENUM(EnumMap.class),
        IDENTITY(IdentityHashMap.class),
        TABLE(Hashtable.class),
        CONCURRENT(ConcurrentHashMap.class),
        SKIP_LIST(ConcurrentSkipListMap.class),
        ACCESS_ORDERED(LinkedHashMap.class),
        EMPTY(Collections.emptyMap().getClass()),
        UNMODIFIABLE(SequencedMap.class),
        UNMODIFIABLE_SORTED(NavigableMap.class),
        SERIALIZED(Void.class);

        private final Class<?> type;

        Kind(Class<?> type) {
            this.type = type;
        }

        boolean isSorted() {
            return this == TREE || this == SKIP_LIST || this == UNMODIFIABLE_SORTED;
        }
    }

    private static final List<Kind> KINDS = List.of(Kind.values());

    private static final ClassValue<Kind> KIND_OF = new ClassValue<>() {
        @Override
        protected Kind computeValue(Class<?> own) {
            Class<?> type = JdkContainers.behaviourOf(own);
            for (Kind kind : KINDS) {
                if (kind.type == type) {
                    return kind;
                }
            }
            if (JdkContainers.isUnmodifiable(type)) {
                return Kind.UNMODIFIABLE;
            }
            if (!JdkContainers.isView(type)) {
                return Kind.SERIALIZED;
            }
            if (ConcurrentNavigableMap.class.isAssignableFrom(type)) {
                return Kind.SKIP_LIST;
            }
            return SortedMap.class.isAssignableFrom(type) ? Kind.TREE : Kind.LINKED;
        }
    };

    private Kind kindOf(Map<?, ?> map) {
        Kind kind = KIND_OF.get(map.getClass());
        if (kind == Kind.ENUM && map.isEmpty()) {
            // Only serialization can learn the key type of an empty one.
            kind = Kind.SERIALIZED;
        } else if (kind == Kind.UNMODIFIABLE && (map instanceof SortedMap || JdkContainers.isSorted(map.keySet()))) {
            kind = Kind.UNMODIFIABLE_SORTED;
        } else if (map instanceof LinkedHashMap<?, ?> linked && kind == Kind.LINKED && isAccessOrdered(linked)) {
            kind = Kind.ACCESS_ORDERED;
        }
        return declared.isAssignableFrom(kind.type) ? kind : Kind.SERIALIZED;
    }

    /** Only a try on a clone can tell. */
    @SuppressWarnings("unchecked") // It is emptied first.
    private static boolean isAccessOrdered(LinkedHashMap<?, ?> map) {
        SequencedMap<Integer, Integer> trial = (SequencedMap<Integer, Integer>) map.clone();
        trial.clear();
        trial.put(1, 1);
        trial.put(2, 2);
        trial.put(1, 1);
        return trial.sequencedKeySet().getFirst() == 2;
    }

    @Override
    public void write(Encoder out, Object object) {
        Map<?, ?> map = (Map<?, ?>) object;
        Kind kind = kindOf(map);
        out.writeInt(KINDS.indexOf(kind));
        if (kind == Kind.SERIALIZED) {
            JavaSerialization.write(out, map);
            return;
        }
        if (kind.isSorted()) {
            OpenCodec.writeComparator(
                    out,
                    map instanceof SortedMap<?, ?> sorted
                            ? sorted.comparator()
                            : JdkContainers.comparatorOf(map.keySet()));
        }
        if (HashOrder.mayVary(map)) {
            out.noteUnordered();
        }
        out.writeInt(map.size());
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            out.write(key, entry.getKey());
            out.write(value, entry.getValue());
        }
    }

    @Override
    public Object read(Decoder in) {
        Kind kind = KINDS.get(in.readIndex(KINDS.size()));
        if (kind == Kind.SERIALIZED) {
            return JavaSerialization.read(in, declared);
        }
        Map<Object, Object> map = create(kind, kind.isSorted() ? OpenCodec.readComparator(in) : null);
        int count = in.readCount();
        List<@Nullable Object> keys = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            keys.add(in.read(key));
            map.put(keys.getLast(), in.read(value));
        }
        return switch (kind) {
            case HASH -> JdkContainers.keepsOrder(map.keySet(), keys) ? map : inOrder(map, keys);
            case ENUM -> byEnum(map);
            case EMPTY -> Collections.emptyMap();
            case UNMODIFIABLE -> Collections.unmodifiableSequencedMap((SequencedMap<Object, Object>) map);
            case UNMODIFIABLE_SORTED -> Collections.unmodifiableNavigableMap((NavigableMap<Object, Object>) map);
            default -> map;
        };
    }

    private static Map<Object, Object> create(Kind kind, @Nullable Comparator<Object> order) {
        return switch (kind) {
            case HASH, ENUM, EMPTY, SERIALIZED -> new HashMap<>();
            case LINKED, UNMODIFIABLE -> new LinkedHashMap<>();
            case ACCESS_ORDERED -> new LinkedHashMap<>(0, LOAD_FACTOR, true);
            case TREE, UNMODIFIABLE_SORTED -> new TreeMap<>(order);
            case IDENTITY -> new IdentityHashMap<>();
            case TABLE -> new Hashtable<>();
            case CONCURRENT -> new ConcurrentHashMap<>();
            case SKIP_LIST -> new ConcurrentSkipListMap<>(order);
        };
    }

    private static Map<Object, Object> inOrder(Map<Object, Object> map, List<@Nullable Object> keys) {
        Map<Object, Object> ordered = LinkedHashMap.newLinkedHashMap(keys.size());
        keys.forEach(each -> ordered.put(each, map.get(each)));
        return ordered;
    }

    @SuppressWarnings("unchecked") // EnumMap checks the keys itself.
    private static <K extends Enum<K>> Map<K, Object> byEnum(Map<?, Object> map) {
        return new EnumMap<>((Map<K, Object>) map);
    }
}
