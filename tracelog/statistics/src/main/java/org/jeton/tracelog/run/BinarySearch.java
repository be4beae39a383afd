package org.jeton.tracelog.run;

import java.util.function.IntPredicate;

/** Binary search in anything that is numbered. */
public final class BinarySearch {
    private BinarySearch() {}

    /** The first number of a range that passes a test which all later ones pass too; the range's end if none does. */
    public static int first(int from, int to, IntPredicate test) {
        int low = from;
        for (int high = to; low < high; ) {
            int middle = (low + high) >>> 1;
            if (test.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
