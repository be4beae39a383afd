package org.jeton.runtime.codec;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;

/** The JDK's maps, entry by entry. Views and unmodifiable maps arrive as modifiable ones in the same order. */
@SuppressWarnings("JdkObsolete") // What a user sent is what arrives.
record MapCodec(Class<?> declared, Codec<Object> key, Codec<Object> value) implements Codec<Object> {
    private enum Kind {
        HASH(HashMap.class),
        LINKED(LinkedHashMap.class),
        TREE(TreeMap.class),
        ENUM(EnumMap.class),
        IDENTITY(IdentityHashMap.class),
        TABLE(Hashtable.class),
        CONCURRENT(ConcurrentHashMap.class),
        SKIP_LIST(ConcurrentSkipListMap.class),
        /** Not one of these: it goes by serialization. */
        OTHER(Void.class);

        private final Class<?> type;

        Kind(Class<?> type) {
            this.type = type;
        }

        boolean isSorted() {
            return this == TREE || this == SKIP_LIST;
        }
    }

    private static final List<Kind> KINDS = List.of(Kind.values());

    private static Kind kindOf(Map<?, ?> map) {
        if (map instanceof EnumMap && map.isEmpty()) {
            // Only serialization can learn the key type of an empty one.
            return Kind.OTHER;
        }
        for (Kind kind : KINDS) {
            if (kind.type == map.getClass()) {
                return kind;
            }
        }
        if (Serialized.keepsItsClass(map.getClass())) {
            return Kind.OTHER;
        }
        return map instanceof SortedMap ? Kind.TREE : Kind.LINKED;
    }

    @Override
    public void write(Encoder out, Object object) {
        Map<?, ?> map = (Map<?, ?>) object;
        Kind kind = kindOf(map);
        if (!declared.isAssignableFrom(kind.type)) {
            kind = Kind.OTHER;
        }
        out.writeInt(KINDS.indexOf(kind));
        if (kind == Kind.OTHER) {
            Serialized.write(out, map);
            return;
        }
        if (kind.isSorted()) {
            OpenCodec.writeComparator(out, ((SortedMap<?, ?>) map).comparator());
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
        if (kind == Kind.OTHER) {
            return Serialized.read(in, declared);
        }
        Map<Object, Object> map =
                switch (kind) {
                    case HASH, ENUM, OTHER -> new HashMap<>();
                    case LINKED -> new LinkedHashMap<>();
                    case TREE -> new TreeMap<>(OpenCodec.readComparator(in));
                    case IDENTITY -> new IdentityHashMap<>();
                    case TABLE -> new Hashtable<>();
                    case CONCURRENT -> new ConcurrentHashMap<>();
                    case SKIP_LIST -> new ConcurrentSkipListMap<>(OpenCodec.readComparator(in));
                };
        for (int left = in.readCount(); left > 0; left--) {
            map.put(in.read(key), in.read(value));
        }
        return kind == Kind.ENUM ? byEnum(map) : map;
    }

    @SuppressWarnings("unchecked") // EnumMap checks the keys itself.
    private static <K extends Enum<K>> Map<K, Object> byEnum(Map<?, Object> map) {
        return new EnumMap<>((Map<K, Object>) map);
    }
}
