package org.jeton.runtime.codec;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SortedSet;
import java.util.Stack;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import org.jspecify.annotations.Nullable;

/**
 * The JDK's collections, element by element, so that the elements need not be serializable. Views and unmodifiable
 * collections arrive as modifiable ones in the same order.
 */
@SuppressWarnings("JdkObsolete") // What a user sent is what arrives.
record CollectionCodec(Class<?> declared, Codec<Object> element) implements Codec<Object> {
    /** A collection arrives as its own class if that is here, else as the first whose interface it has. */
    private enum Kind {
        ARRAY_LIST(ArrayList.class, List.class),
        TREE_SET(TreeSet.class, SortedSet.class),
        LINKED_HASH_SET(LinkedHashSet.class, Set.class),
        ARRAY_DEQUE(ArrayDeque.class, Queue.class),
        HASH_SET(HashSet.class),
        LINKED_LIST(LinkedList.class),
        PRIORITY_QUEUE(PriorityQueue.class),
        VECTOR(Vector.class),
        STACK(Stack.class),
        COPY_ON_WRITE_LIST(CopyOnWriteArrayList.class),
        COPY_ON_WRITE_SET(CopyOnWriteArraySet.class),
        CONCURRENT_QUEUE(ConcurrentLinkedQueue.class),
        CONCURRENT_DEQUE(ConcurrentLinkedDeque.class),
        SKIP_LIST_SET(ConcurrentSkipListSet.class),
        /** Not one of these: it goes by serialization. */
        OTHER(Void.class);

        private final Class<?> type;
        private final Class<?> standsFor;

        Kind(Class<?> type) {
            this(type, type);
        }

        Kind(Class<?> type, Class<?> standsFor) {
            this.type = type;
            this.standsFor = standsFor;
        }

        boolean isSorted() {
            return this == TREE_SET || this == PRIORITY_QUEUE || this == SKIP_LIST_SET;
        }
    }

    private static final List<Kind> KINDS = List.of(Kind.values());

    private static final ClassValue<Kind> KIND_OF = new ClassValue<>() {
        @Override
        protected Kind computeValue(Class<?> type) {
            for (Kind kind : KINDS) {
                if (kind.type == type) {
                    return kind;
                }
            }
            if (EnumSet.class.isAssignableFrom(type) || Serialized.keepsItsClass(type)) {
                return Kind.OTHER;
            }
            return KINDS.stream()
                    .filter(kind -> kind.standsFor.isAssignableFrom(type))
                    .findFirst()
                    .orElse(Kind.ARRAY_LIST);
        }
    };

    @Override
    public void write(Encoder out, Object value) {
        Collection<?> collection = (Collection<?>) value;
        Kind kind = KIND_OF.get(value.getClass());
        if (!declared.isAssignableFrom(kind.type)) {
            kind = Kind.OTHER;
        }
        out.writeInt(KINDS.indexOf(kind));
        if (kind == Kind.OTHER) {
            Serialized.write(out, value);
            return;
        }
        if (kind.isSorted()) {
            OpenCodec.writeComparator(
                    out,
                    value instanceof SortedSet<?> set ? set.comparator() : ((PriorityQueue<?>) value).comparator());
        }
        out.writeInt(collection.size());
        for (Object item : collection) {
            out.write(element, item);
        }
    }

    @Override
    public Object read(Decoder in) {
        Kind kind = KINDS.get(in.readIndex(KINDS.size()));
        if (kind == Kind.OTHER) {
            return Serialized.read(in, declared);
        }
        Comparator<Object> order = kind.isSorted() ? OpenCodec.readComparator(in) : null;
        int count = in.readCount();
        List<@Nullable Object> items = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            items.add(in.read(element));
        }
        if (kind == Kind.ARRAY_LIST) {
            return items;
        }
        Collection<Object> collection = create(kind, order);
        collection.addAll(items);
        return collection;
    }

    private static Collection<Object> create(Kind kind, @Nullable Comparator<Object> order) {
        return switch (kind) {
            case ARRAY_LIST, OTHER -> new ArrayList<>();
            case TREE_SET -> new TreeSet<>(order);
            case LINKED_HASH_SET -> new LinkedHashSet<>();
            case ARRAY_DEQUE -> new ArrayDeque<>();
            case HASH_SET -> new HashSet<>();
            case LINKED_LIST -> new LinkedList<>();
            case PRIORITY_QUEUE -> new PriorityQueue<>(order);
            case VECTOR -> new Vector<>();
            case STACK -> new Stack<>();
            case COPY_ON_WRITE_LIST -> new CopyOnWriteArrayList<>();
            case COPY_ON_WRITE_SET -> new CopyOnWriteArraySet<>();
            case CONCURRENT_QUEUE -> new ConcurrentLinkedQueue<>();
            case CONCURRENT_DEQUE -> new ConcurrentLinkedDeque<>();
            case SKIP_LIST_SET -> new ConcurrentSkipListSet<>(order);
        };
    }
}
