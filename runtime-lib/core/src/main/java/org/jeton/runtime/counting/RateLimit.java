package org.jeton.runtime.counting;

import java.util.concurrent.atomic.AtomicLong;

/** Bounds what the ranks of a process spend on a kind of news: a burst, and then so much a second. For any thread. */
public final class RateLimit {
    private final long burst;
    private final long perSecond;
    private final AtomicLong left;
    private long renewed = System.nanoTime();

    public RateLimit(long burst, long perSecond) {
        this.burst = burst;
        this.perSecond = perSecond;
        left = new AtomicLong(burst);
    }

    /** In firings and tokens that name their task. */
    public static RateLimit forTasks() {
        return new RateLimit(200_000, 10_000);
    }

    /** In bytes. */
    public static RateLimit forTokens() {
        return new RateLimit(MonitorTopic.TOKENS.room, 8 << 20);
    }

    boolean isLeft() {
        return left.get() > 0;
    }

    void spend(long amount) {
        left.addAndGet(-amount);
    }

    /** Adds what has come due since the last call. One thread calls it. */
    public void renew() {
        long now = System.nanoTime();
        long due = (long) ((double) (now - renewed) / 1e9 * (double) perSecond);
        renewed = now;
        left.addAndGet(Math.min(due, burst - left.get()));
    }
}
