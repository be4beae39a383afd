package org.jeton.verifier;

/** Tells when the live heap has outgrown a limit, early enough that the collector is not yet thrashing. */
final class MemoryWatch {
    /** A generational heap keeps a third for young objects. */
    private static final double SHARE = 0.6;

    private final Runtime runtime = Runtime.getRuntime();
    private final long limit;
    private long threshold;
    private long nextLook = System.nanoTime();

    MemoryWatch(long bytes) {
        limit = Math.min(bytes, (long) (SHARE * runtime.maxMemory()));
        threshold = limit;
    }

    long limit() {
        return limit;
    }

    private long used() {
        return runtime.totalMemory() - runtime.freeMemory();
    }

    boolean isExceeded() {
        long begun = System.nanoTime();
        if (used() < threshold || begun < nextLook) {
            return false;
        }
        long live = live();
        threshold = Math.max(limit, live + limit / 8);
        nextLook = begun + 4 * (System.nanoTime() - begun);
        return live > limit;
    }

    /** Collects the garbage, which takes a while. */
    long live() {
        System.gc();
        return used();
    }
}
