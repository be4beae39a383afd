package org.jeton.runtime.codec;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.NavigableSet;
import java.util.PriorityQueue;
import java.util.SequencedSet;
import java.util.Set;
import java.util.Stack;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import org.jspecify.annotations.Nullable;

/**
 * The JDK's everyday collections, element by element. One arrives with its order, its comparator and its mutability,
 * and a view as a collection of its own. Any other goes by serialization, which keeps its class or refuses it.
 */
@SuppressWarnings("JdkObsolete") // What a user sent is what arrives.
record CollectionCodec(Class<?> declared, Codec<Object> element) implements Codec<Object> {
    /** What arrives, with a type that it has. */
    private enum Kind {
        ARRAY_LIST(ArrayList.class),
        TREE_SET(TreeSet.class),
        LINKED_HASH_SET(LinkedHashSet.class),
        ARRAY_DEQUE(ArrayDeque.class),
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
        CONCURRENT_SET(ConcurrentHashMap.KeySetView.class),
        FIXED_SIZE_LIST(Arrays.asList().getClass()),
        EMPTY_LIST(Collections.emptyList().getClass()),
        EMPTY_SET(Collections.emptySet().getClass()),
        SINGLETON_LIST(Collections.singletonList(0).getClass()),
        SINGLETON_SET(Collections.singleton(0).getClass()),
        COPIES(Collections.nCopies(0, 0).getClass()),
        UNMODIFIABLE_LIST(List.class),
        UNMODIFIABLE_SET(SequencedSet.class),
        UNMODIFIABLE_SORTED_SET(NavigableSet.class),
        SERIALIZED(Void.class);

        private final Class<?> type;

        Kind(Class<?> type) {
            this.type = type;
        }

        boolean isSorted() {
            return this == TREE_SET
                    || this == PRIORITY_QUEUE
                    || this == SKIP_LIST_SET
                    || this == UNMODIFIABLE_SORTED_SET;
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
            boolean isSet = Set.class.isAssignableFrom(type);
            if (JdkContainers.isUnmodifiable(type)) {
                return isSet ? Kind.UNMODIFIABLE_SET : Kind.UNMODIFIABLE_LIST;
            }
            if (!JdkContainers.isView(type)) {
                return Kind.SERIALIZED;
            }
            if (List.class.isAssignableFrom(type)) {
                return Deque.class.isAssignableFrom(type) ? Kind.LINKED_LIST : Kind.ARRAY_LIST;
            }
            return isSet
                    ? Kind.LINKED_HASH_SET
                    : Deque.class.isAssignableFrom(type) ? Kind.ARRAY_DEQUE : Kind.ARRAY_LIST;
        }
    };

    private Kind kindOf(Collection<?> collection) {
        Kind kind = KIND_OF.get(collection.getClass());
        if ((kind == Kind.LINKED_HASH_SET || kind == Kind.UNMODIFIABLE_SET) && JdkContainers.isSorted(collection)) {
            kind = kind == Kind.LINKED_HASH_SET ? Kind.TREE_SET : Kind.UNMODIFIABLE_SORTED_SET;
        }
        return declared.isAssignableFrom(kind.type) ? kind : Kind.SERIALIZED;
    }

    @Override
    public void write(Encoder out, Object value) {
        Collection<?> collection = (Collection<?>) value;
        Kind kind = kindOf(collection);
        out.writeInt(KINDS.indexOf(kind));
        if (kind == Kind.SERIALIZED) {
            JavaSerialization.write(out, value);
            return;
        }
        if (kind.isSorted()) {
            OpenCodec.writeComparator(
                    out,
                    value instanceof PriorityQueue<?> queue
                            ? queue.comparator()
                            : JdkContainers.comparatorOf(collection));
        }
        if (HashOrder.mayVary(collection)) {
            out.noteUnordered();
        }
        out.writeInt(collection.size());
        for (Object item : collection) {
            out.write(element, item);
        }
    }

    @Override
    public Object read(Decoder in) {
        Kind kind = KINDS.get(in.readIndex(KINDS.size()));
        if (kind == Kind.SERIALIZED) {
            return JavaSerialization.read(in, declared);
        }
        Comparator<Object> order = kind.isSorted() ? OpenCodec.readComparator(in) : null;
        int count = in.readCount();
        List<@Nullable Object> items = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            items.add(in.read(element));
        }
        return create(kind, order, items);
    }

    private static Collection<?> create(Kind kind, @Nullable Comparator<Object> order, List<@Nullable Object> items) {
        return switch (kind) {
            case ARRAY_LIST, SERIALIZED -> items;
            case TREE_SET -> filled(new TreeSet<>(order), items);
            case LINKED_HASH_SET -> new LinkedHashSet<>(items);
            case ARRAY_DEQUE -> new ArrayDeque<>(items);
            case HASH_SET -> {
                Set<Object> set = filled(new HashSet<>(), items);
                yield JdkContainers.keepsOrder(set, items) ? set : new LinkedHashSet<>(items);
            }
            case LINKED_LIST -> new LinkedList<>(items);
            case PRIORITY_QUEUE -> filled(new PriorityQueue<>(order), items);
            case VECTOR -> new Vector<>(items);
            case STACK -> filled(new Stack<>(), items);
            case COPY_ON_WRITE_LIST -> new CopyOnWriteArrayList<>(items);
            case COPY_ON_WRITE_SET -> new CopyOnWriteArraySet<>(items);
            case CONCURRENT_QUEUE -> new ConcurrentLinkedQueue<>(items);
            case CONCURRENT_DEQUE -> new ConcurrentLinkedDeque<>(items);
            case SKIP_LIST_SET -> filled(new ConcurrentSkipListSet<>(order), items);
            case CONCURRENT_SET -> filled(ConcurrentHashMap.newKeySet(), items);
            case FIXED_SIZE_LIST -> Arrays.asList(items.toArray());
            case EMPTY_LIST -> Collections.emptyList();
            case EMPTY_SET -> Collections.emptySet();
            case SINGLETON_LIST -> Collections.singletonList(items.getFirst());
            case SINGLETON_SET -> Collections.singleton(items.getFirst());
            case COPIES -> Collections.nCopies(items.size(), items.isEmpty() ? null : items.getFirst());
            case UNMODIFIABLE_LIST -> Collections.unmodifiableList(items);
            case UNMODIFIABLE_SET -> Collections.unmodifiableSequencedSet(new LinkedHashSet<>(items));
            case UNMODIFIABLE_SORTED_SET -> Collections.unmodifiableNavigableSet(filled(new TreeSet<>(order), items));
        };
    }

    private static <C extends Collection<Object>> C filled(C collection, List<@Nullable Object> items) {
        collection.addAll(items);
        return collection;
    }
}
