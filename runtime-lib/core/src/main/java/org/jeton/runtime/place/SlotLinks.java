package org.jeton.runtime.place;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Threads a place's slots into doubly linked chains, one per key. Each slot in use is in exactly one. */
final class SlotLinks {
    int[] next = new int[Place.FIRST_CAPACITY];
    int[] previous = new int[Place.FIRST_CAPACITY];

    @Nullable
    SlotChain[] chains = new SlotChain[Place.FIRST_CAPACITY];

    private final IndexedPlace<?> place;
    private final Map<Object, SlotChain> byKey = new HashMap<>();
    private final SlotChain empty = new SlotChain(this, "");

    SlotLinks(IndexedPlace<?> place) {
        this.place = place;
    }

    void grow(int capacity) {
        next = Arrays.copyOf(next, capacity);
        previous = Arrays.copyOf(previous, capacity);
        chains = Arrays.copyOf(chains, capacity);
    }

    SlotChain find(@Nullable Object key) {
        return byKey.getOrDefault(key, empty);
    }

    SlotChain chainOf(int slot) {
        return Objects.requireNonNull(chains[slot]);
    }

    void insert(int slot, Object key) {
        SlotChain chain = byKey.get(key);
        if (chain == null) {
            chain = new SlotChain(this, key);
            byKey.put(key, chain);
        }
        insert(slot, chain);
    }

    void insert(int slot, SlotChain chain) {
        int before = place.isSorted() ? sortedPosition(slot, chain) : chain.tail;
        int after = before == Place.NONE ? chain.head : next[before];
        join(chain, before, slot);
        join(chain, slot, after);
        chains[slot] = chain;
        chain.size++;
    }

    void remove(int slot) {
        SlotChain chain = chainOf(slot);
        int before = previous[slot];
        int after = next[slot];
        TreeMap<Object, Integer> last = chain.lastByOrder;
        if (last != null && (after == Place.NONE || place.compareOrder(slot, after) != 0)) {
            if (before != Place.NONE && place.compareOrder(before, slot) == 0) {
                last.put(place.orderOf(slot), before);
            } else {
                last.remove(place.orderOf(slot));
            }
        }
        join(chain, before, after);
        chains[slot] = null;
        if (--chain.size == 0 && !byKey.isEmpty()) {
            byKey.remove(chain.key);
        }
    }

    private void join(SlotChain chain, int before, int after) {
        if (before == Place.NONE) {
            chain.head = after;
        } else {
            next[before] = after;
        }
        if (after == Place.NONE) {
            chain.tail = before;
        } else {
            previous[after] = before;
        }
    }

    /** The slot that a new token follows: the last whose order value is not greater. */
    private int sortedPosition(int slot, SlotChain chain) {
        TreeMap<Object, Integer> last = chain.lastByOrder;
        if (last == null) {
            if (chain.tail == Place.NONE || place.compareOrder(chain.tail, slot) <= 0) {
                return chain.tail;
            }
            last = new TreeMap<>();
            for (int known = chain.head; known != Place.NONE; known = next[known]) {
                last.put(place.orderOf(known), known);
            }
            chain.lastByOrder = last;
        }
        Object order = place.orderOf(slot);
        Integer equal = last.put(order, slot);
        if (equal != null) {
            return equal;
        }
        Map.Entry<Object, Integer> lower = last.lowerEntry(order);
        return lower == null ? Place.NONE : lower.getValue();
    }
}
