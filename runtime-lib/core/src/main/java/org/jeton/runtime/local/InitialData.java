package org.jeton.runtime.local;

/**
 * Moves large initial data to the old generation once all of a JVM's ranks have theirs. A full collection keeps the order
 * in which the objects were made. Young ones would copy them twice and shuffle them, which slows a stencil over rows by a fifth.
 */
final class InitialData {
    private static final long LEAST_BYTES = 12 << 20;

    /** New objects have about a quarter of the heap, of which this leaves most to the next rank. */
    private static final int HEAP_PARTS = 12;

    private final boolean inTurn;
    private long usedBefore = used();
    private int missing;

    /** Ranks that make theirs {@code inTurn} get collections in between, so that each has the room of a JVM of its own. */
    InitialData(int ranks, boolean inTurn) {
        this.inTurn = inTurn;
        missing = ranks;
    }

    private static long used() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    /** One more rank has its tokens. */
    synchronized void made() {
        long fresh = used() - usedBefore;
        boolean isDue =
                --missing == 0 || (inTurn && fresh >= Runtime.getRuntime().totalMemory() / HEAP_PARTS);
        if (isDue && fresh >= LEAST_BYTES) {
            System.gc();
            usedBefore = used();
        }
    }
}
