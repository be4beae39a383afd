package org.jeton.runtime.local;

import java.util.concurrent.atomic.AtomicInteger;

/**
 * Moves large initial data to the old generation once all of a JVM's ranks have theirs. A full collection keeps the order
 * in which the objects were made. Young ones would copy them twice and shuffle them, which slows a stencil over rows by a fifth.
 */
final class InitialData {
    private static final long LEAST_BYTES = 12 << 20;

    private final long usedBefore = used();
    private final AtomicInteger missing;

    InitialData(int ranks) {
        missing = new AtomicInteger(ranks);
    }

    private static long used() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    /** One more rank has its tokens. */
    void made() {
        if (missing.decrementAndGet() == 0 && used() - usedBefore >= LEAST_BYTES) {
            System.gc();
        }
    }
}
