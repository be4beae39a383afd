package org.jeton.runtime.place;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The tokens that one {@code bulk} line picks. They are listed only when something reads them, so a guard on their
 * number costs the same however many have piled up.
 */
public final class BulkSelection<T> {
    private final Place<T> place;
    private final boolean bySource;
    private final List<Integer> excluded = new ArrayList<>();
    private final List<BulkSelection<?>> earlier = new ArrayList<>();
    private @Nullable SlotChain chain;
    private @Nullable CandidateScan scan;
    private int @Nullable [] slots;
    private @Nullable BitSet members;

    public BulkSelection(Place<T> place, boolean bySource) {
        this.place = place;
        this.bySource = bySource;
    }

    public void pickAll() {
        chain = null;
        scan = null;
        slots = null;
        members = null;
        excluded.clear();
        earlier.clear();
    }

    public void pick(SlotChain candidates) {
        pickAll();
        chain = candidates;
    }

    /** Picks what a scan has accepted. */
    public void pick(CandidateScan candidates) {
        pickAll();
        scan = candidates;
    }

    public void pickNothing() {
        pickAll();
        slots = new int[0];
    }

    /** Leaves out a token that an earlier line has picked. */
    public void exclude(int slot) {
        if (slot != Place.NONE
                && (chain == null || chain.contains(slot))
                && (scan == null || scan.accepted().contains(slot))) {
            excluded.add(slot);
        }
    }

    public void exclude(BulkSelection<?> other) {
        earlier.add(other);
    }

    public boolean contains(int slot) {
        if (members == null) {
            members = new BitSet();
            for (int member : slots()) {
                members.set(member);
            }
        }
        return members.get(slot);
    }

    /** Whether it and the lines before it have picked every token, so that a later line need not look at any. */
    public boolean leavesNone() {
        return (slots == null || slots.length > 0) && candidates() == place.size();
    }

    private int size() {
        return slots != null || !earlier.isEmpty() ? slots().length : candidates() - excluded.size();
    }

    private int candidates() {
        return scan != null ? scan.accepted().size() : chain != null ? chain.size : place.size();
    }

    /** The picked slots. Taking calls this for every batch before it removes anything. */
    public int[] slots() {
        if (slots != null) {
            return slots;
        }
        int[] found = new int[candidates()];
        int count = 0;
        if (scan != null) {
            for (int slot : scan.accepted()) {
                found[count++] = slot;
            }
        } else {
            int slot = chain != null ? chain.first() : place.first();
            for (; slot != Place.NONE; slot = chain != null ? chain.next(slot) : place.next(slot)) {
                found[count++] = slot;
            }
        }
        if (!excluded.isEmpty() || !earlier.isEmpty()) {
            found = Arrays.stream(found).filter(this::isFree).toArray();
        }
        if (bySource) {
            found = Arrays.stream(found)
                    .boxed()
                    .sorted(Comparator.comparingInt(this::source))
                    .mapToInt(Integer::intValue)
                    .toArray();
        }
        slots = found;
        return found;
    }

    private boolean isFree(int slot) {
        return !excluded.contains(slot) && earlier.stream().noneMatch(other -> other.contains(slot));
    }

    private int source(int slot) {
        return ((IndexedPlace<T>) place).source(slot);
    }

    /** A view for guards, good until the place changes. */
    public List<T> tokens() {
        return new View<>(place::get);
    }

    /** A view for guards, good until the place changes. */
    public List<Integer> sources() {
        return new View<>(this::source);
    }

    /** A list that code may keep and change. It must be made before any token is removed. */
    public List<T> copyTokens() {
        int[] picked = slots();
        List<T> tokens = new ArrayList<>(picked.length);
        for (int slot : picked) {
            tokens.add(place.get(slot));
        }
        return tokens;
    }

    public List<Integer> copySources() {
        return new ArrayList<>(sources());
    }

    public void remove() {
        for (int slot : slots()) {
            place.remove(slot);
        }
        pickAll();
    }

    private final class View<E> extends AbstractList<E> implements RandomAccess {
        private final IntFunction<E> ofSlot;

        View(IntFunction<E> ofSlot) {
            this.ofSlot = ofSlot;
        }

        @Override
        public E get(int index) {
            return ofSlot.apply(slots()[index]);
        }

        @Override
        public int size() {
            return BulkSelection.this.size();
        }
    }
}
