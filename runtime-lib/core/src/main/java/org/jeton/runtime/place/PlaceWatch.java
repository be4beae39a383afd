package org.jeton.runtime.place;

import java.util.Arrays;

/** The candidates of a search that got as far as one later line, to be tried again when that line's place changes. */
public final class PlaceWatch {
    private final CandidateScan scan;
    private int[] slots = new int[4];
    private int count;
    private long version;

    public PlaceWatch(CandidateScan scan) {
        this.scan = scan;
        scan.onReset(() -> count = 0);
    }

    /** Called before each search, with the version of what the line looks at. */
    public void check(long current) {
        if (current == version && !scan.isOutnumberedBy(count)) {
            return;
        }
        version = current;
        if (count > 8 && count > scan.candidates() / 2) {
            scan.reset();
        }
        while (count > 0) {
            scan.revisit(slots[--count]);
        }
    }

    public void note(int candidate) {
        if (count == slots.length) {
            slots = Arrays.copyOf(slots, 2 * count);
        }
        slots[count++] = candidate;
    }
}
