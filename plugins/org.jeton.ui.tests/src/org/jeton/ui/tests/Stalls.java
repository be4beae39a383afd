package org.jeton.ui.tests;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/** Keeps asking the UI thread for nothing, and remembers the longest wait for an answer. */
final class Stalls implements AutoCloseable {
    private final AtomicLong longest = new AtomicLong();
    private volatile boolean closed;

    Stalls() {
        Thread.ofPlatform().name("Stalls").daemon().start(() -> {
            while (!closed) {
                ask();
                LockSupport.parkNanos(Duration.ofMillis(5).toNanos());
            }
        });
    }

    double longestMillis() {
        ask();
        return longest.get() / 1e6;
    }

    @Override
    public void close() {
        closed = true;
    }

    private void ask() {
        long began = System.nanoTime();
        Screen.run(() -> {});
        longest.accumulateAndGet(System.nanoTime() - began, Math::max);
    }
}
