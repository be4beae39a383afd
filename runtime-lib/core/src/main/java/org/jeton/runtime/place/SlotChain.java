package org.jeton.runtime.place;

import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Some of a place's tokens in queue order: all of them, those of one key, or those from one source. */
public final class SlotChain {
    final SlotLinks links;
    final Object key;
    int head = Place.NONE;
    int tail = Place.NONE;
    int size;

    /** In a sorted place, the last slot of each order value; made when a token first comes out of order. */
    @Nullable
    TreeMap<Object, Integer> lastByOrder;

    SlotChain(SlotLinks links, Object key) {
        this.links = links;
        this.key = key;
    }

    public int first() {
        return head;
    }

    public int next(int slot) {
        return links.next[slot];
    }

    boolean contains(int slot) {
        return links.chains[slot] == this;
    }
}
