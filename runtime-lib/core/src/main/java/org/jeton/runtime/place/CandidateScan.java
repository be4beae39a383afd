package org.jeton.runtime.place;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * The candidates of one {@code filter} or {@code search} line, less those it has already turned down. Every token up
 * to the cursor is turned down, unless it is open again or was accepted by a {@code bulk} line. That holds while the
 * values that the line depends on, which it states by {@link #assume}, stay the same.
 */
public final class CandidateScan {
    private final IndexedPlace<?> place;
    private final long[] assumed;
    private final TreeSet<Integer> open;
    private final TreeSet<Integer> accepted;
    private final List<Runnable> resets = new ArrayList<>();
    private SlotChain chain;
    private int cursor = Place.NONE;
    private boolean behindCursor;
    private boolean skipping;

    public CandidateScan(IndexedPlace<?> place, int assumptions) {
        this.place = place;
        assumed = new long[assumptions];
        open = new TreeSet<>(place::comparePosition);
        accepted = new TreeSet<>(place::comparePosition);
        chain = place.all();
        place.register(this);
    }

    public void assume(int which, long value) {
        if (assumed[which] != value) {
            assumed[which] = value;
            reset();
        }
    }

    /** The first token of a chain that is not known to fail, or {@link Place#NONE}. */
    public int first(SlotChain candidates) {
        if (chain != candidates) {
            chain = candidates;
            reset();
        }
        skipping = false;
        behindCursor = !open.isEmpty();
        return behindCursor ? open.first() : afterCursor();
    }

    /** Leaves the current candidate unjudged, because an earlier line has picked it. */
    public void skip() {
        skipping = true;
    }

    /** Counts the current candidate among the tokens of a {@code bulk} line. */
    public void accept(int slot) {
        accepted.add(slot);
    }

    /** Is done with the current candidate, and gives the next. */
    public int next(int slot) {
        boolean staysOpen = skipping;
        skipping = false;
        if (!behindCursor) {
            cursor = slot;
            if (staysOpen) {
                open.add(slot);
            }
            return chain.next(slot);
        }
        if (!staysOpen) {
            open.remove(slot);
        }
        Integer next = open.higher(slot);
        behindCursor = next != null;
        return next != null ? next : afterCursor();
    }

    private int afterCursor() {
        return cursor == Place.NONE ? chain.first() : chain.next(cursor);
    }

    SortedSet<Integer> accepted() {
        return accepted;
    }

    /** Has a token judged again. The slot may since have been freed or reused. */
    void revisit(int slot) {
        if (cursor != Place.NONE
                && slot != Place.NONE
                && chain.contains(slot)
                && place.comparePosition(slot, cursor) <= 0) {
            open.add(slot);
        }
    }

    void removing(int slot) {
        if (cursor == Place.NONE) {
            return;
        }
        if (!open.isEmpty()) {
            open.remove(slot);
        }
        if (!accepted.isEmpty()) {
            accepted.remove(slot);
        }
        if (slot == cursor) {
            cursor = chain.links.previous[slot];
        }
    }

    /** Whether this many notes are more than the candidates can account for, so that most are stale. */
    boolean isOutnumberedBy(int notes) {
        return notes > 4L * place.size() + 64;
    }

    int candidates() {
        return chain.size;
    }

    void onReset(Runnable action) {
        resets.add(action);
    }

    /** Has every token judged again. */
    public void reset() {
        cursor = Place.NONE;
        if (!open.isEmpty() || !accepted.isEmpty()) {
            open.clear();
            accepted.clear();
        }
        for (int i = 0; i < resets.size(); i++) {
            resets.get(i).run();
        }
    }
}
