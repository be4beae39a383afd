package org.jeton.runtime.transport;

/** The tree along which all ranks are told or asked something, so that none has more than a few messages to handle. */
public final class RankTree {
    private static final int FAN = 8;

    private RankTree() {}

    /** Of a rank other than 0. */
    public static int parent(int rank) {
        return (rank - 1) / FAN;
    }

    public static int[] children(int rank, int size) {
        int first = Math.min(size, rank * FAN + 1);
        int[] children = new int[Math.min(FAN, size - first)];
        for (int i = 0; i < children.length; i++) {
            children[i] = first + i;
        }
        return children;
    }
}
