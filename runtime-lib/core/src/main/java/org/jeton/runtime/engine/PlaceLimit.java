package org.jeton.runtime.engine;

import java.util.ArrayList;
import java.util.List;
import org.jeton.runtime.place.HeapSize;
import org.jeton.runtime.place.Place;

/** How much one place may hold before those who feed it have to wait. Sizes are estimated bytes on the heap. */
final class PlaceLimit {
    /** A place may always hold this many tokens. */
    static final int LEAST_TOKENS = 2;

    final Place<?> place;

    /** The transitions that take from it. */
    final List<Integer> consumers;

    /** The transitions that are held until it has room. */
    final List<Integer> producers = new ArrayList<>();

    /** Its part of the rank's allowance. */
    long share;

    /** What it has been granted beyond that, because its consumers seemed to need more. */
    long granted;

    boolean full;

    /** Whether a token has come past the mark and has yet to be looked at. */
    boolean marked;

    /** While it is full: how many tokens have ever left it, and since when that is so. */
    long removed;

    long lastRemoval;

    /** The longest that its consumers have paused, and then gone on at their own pace. */
    long longestPause;

    private long tokenBytes = 1;

    PlaceLimit(Place<?> place, List<Integer> consumers) {
        this.place = place;
        this.consumers = consumers;
    }

    void measure() {
        tokenBytes = HeapSize.ofToken(place);
    }

    long bytes() {
        return place.size() * tokenBytes;
    }

    long tokenBytes() {
        return tokenBytes;
    }

    /** In tokens. */
    int capacity() {
        return Math.clamp((share + granted) / tokenBytes, LEAST_TOKENS, Integer.MAX_VALUE);
    }

    long removedByNow() {
        return (place.version() - place.size()) / 2;
    }

    /** Has the place report when it has doubled or is full, and while it is full, every token. */
    void setMark() {
        place.markAt(full ? 0 : Math.clamp(2L * place.size(), LEAST_TOKENS, capacity()));
    }
}
