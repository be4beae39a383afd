package org.jeton.runtime.place;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jeton.runtime.codec.RunException;
import org.jspecify.annotations.Nullable;

/** A place that can lose any token, knows its tokens' sources, and may be sorted and indexed by key or source. */
public final class IndexedPlace<T> extends Place<T> {
    private final SlotLinks queue = new SlotLinks(this);
    private final SlotChain all = new SlotChain(queue, "");
    private final List<CandidateScan> scans = new ArrayList<>();
    private final List<KeyWatch> keyWatches = new ArrayList<>();

    private @Nullable SlotLinks byKey;
    private @Nullable SlotLinks bySource;
    private @Nullable Function<T, @Nullable Object> key;
    private @Nullable Function<T, ? extends @Nullable Comparable<?>> order;

    private int[] sources = new int[FIRST_CAPACITY];
    private long[] arrivals = new long[FIRST_CAPACITY];
    private @Nullable Object[] orders = {};
    private int used;
    private int free = NONE;
    private long added;
    private long removed;

    public IndexedPlace(String name, TokenType<T> type) {
        super(name, type);
    }

    public IndexedPlace<T> keyedBy(Function<T, @Nullable Object> function) {
        key = function;
        byKey = new SlotLinks(this);
        return this;
    }

    public IndexedPlace<T> sortedBy(Function<T, ? extends @Nullable Comparable<?>> function) {
        order = function;
        orders = new Object[FIRST_CAPACITY];
        return this;
    }

    public IndexedPlace<T> indexedBySource() {
        bySource = new SlotLinks(this);
        return this;
    }

    public SlotChain all() {
        return all;
    }

    public SlotChain withKey(@Nullable Object value) {
        return Objects.requireNonNull(byKey).find(DeepEquality.key(value));
    }

    public SlotChain from(int rank) {
        return Objects.requireNonNull(bySource).find(rank);
    }

    public int source(int slot) {
        return sources[slot];
    }

    @Override
    public int size() {
        return all.size;
    }

    @Override
    public boolean isEmpty() {
        return all.size == 0;
    }

    @Override
    public int first() {
        return all.head;
    }

    @Override
    public int next(int slot) {
        return queue.next[slot];
    }

    @Override
    public long identity(int slot) {
        return slot == NONE ? NONE : arrivals[slot];
    }

    @Override
    public long version() {
        return added + removed;
    }

    @Override
    public long frontVersion(int count) {
        return isSorted() ? version() : removed + Math.min(added, removed + count);
    }

    @Override
    List<Object> sample(int most) {
        List<Object> tokens = new ArrayList<>();
        for (int slot = all.tail; slot != NONE && tokens.size() < most; slot = queue.previous[slot]) {
            tokens.add(get(slot));
        }
        return tokens;
    }

    @Override
    public void forgetVerdicts() {
        scans.forEach(CandidateScan::reset);
    }

    @Override
    int allocate() {
        checkMark();
        if (free != NONE) {
            int slot = free;
            free = queue.next[slot];
            return slot;
        }
        if (used == sources.length) {
            grow(grownCapacity(used));
        }
        return used++;
    }

    private void grow(int capacity) {
        if (scalar == null) {
            objects = Arrays.copyOf(objects, capacity);
        } else {
            bits = Arrays.copyOf(bits, capacity);
        }
        sources = Arrays.copyOf(sources, capacity);
        arrivals = Arrays.copyOf(arrivals, capacity);
        if (isSorted()) {
            orders = Arrays.copyOf(orders, capacity);
        }
        queue.grow(capacity);
        if (byKey != null) {
            byKey.grow(capacity);
        }
        if (bySource != null) {
            bySource.grow(capacity);
        }
    }

    @Override
    void link(int slot, int source) {
        sources[slot] = source;
        arrivals[slot] = added++;
        if (order != null) {
            orders[slot] = order.apply(get(slot));
            if (orders[slot] == null) {
                throw new RunException("the order value of a token in place " + name() + " is null");
            }
        }
        queue.insert(slot, all);
        if (byKey != null && key != null) {
            byKey.insert(slot, DeepEquality.key(key.apply(get(slot))));
            keyChanged(byKey.chainOf(slot).key);
        }
        if (bySource != null) {
            bySource.insert(slot, source);
        }
        if (isSorted()) {
            for (int i = 0; i < scans.size(); i++) {
                scans.get(i).revisit(slot);
            }
        }
        changed();
    }

    @Override
    public void remove(int slot) {
        for (int i = 0; i < scans.size(); i++) {
            scans.get(i).removing(slot);
        }
        queue.remove(slot);
        if (bySource != null) {
            bySource.remove(slot);
        }
        if (byKey != null) {
            Object gone = byKey.chainOf(slot).key;
            byKey.remove(slot);
            keyChanged(gone);
        }
        if (scalar == null) {
            objects[slot] = null;
        }
        if (isSorted()) {
            orders[slot] = null;
        }
        queue.next[slot] = free;
        free = slot;
        removed++;
        changed();
    }

    private void keyChanged(Object value) {
        for (int i = 0; i < keyWatches.size(); i++) {
            keyWatches.get(i).changed(value);
        }
    }

    void register(CandidateScan scan) {
        scans.add(scan);
    }

    void register(KeyWatch watch) {
        keyWatches.add(watch);
    }

    boolean isSorted() {
        return order != null;
    }

    Object orderOf(int slot) {
        return Objects.requireNonNull(orders[slot]);
    }

    @SuppressWarnings("unchecked") // The order expression is Comparable, and the same for every token.
    int compareOrder(int one, int other) {
        return ((Comparable<Object>) orderOf(one)).compareTo(orderOf(other));
    }

    /** Compares two slots by their position in the queue. */
    int comparePosition(int one, int other) {
        int byOrder = isSorted() ? compareOrder(one, other) : 0;
        return byOrder != 0 ? byOrder : Long.compare(arrivals[one], arrivals[other]);
    }
}
