package org.jeton.runtime.net;

import java.util.Arrays;
import org.jeton.runtime.codec.RunException;

/** The ranks after an {@code @}. The overloads let the compiler judge the expression. */
public final class Targets {
    private Targets() {}

    public static boolean include(int rank, int target) {
        return rank == target;
    }

    public static boolean include(int rank, int[] targets) {
        return Arrays.stream(targets).anyMatch(target -> target == rank);
    }

    public static boolean include(int rank, Iterable<Integer> targets) {
        for (int target : targets) {
            if (target == rank) {
                return true;
            }
        }
        return false;
    }

    static int existing(int rank, int size) {
        if (rank < 0 || rank >= size) {
            throw new RunException("there is no rank " + rank + "; this run has "
                    + (size == 1 ? "only rank 0 (set the number of ranks with -n)" : "ranks 0 to " + (size - 1)));
        }
        return rank;
    }
}
