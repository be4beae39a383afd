package org.jeton.runtime.engine;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** Makes a rank's steps atomic. A rank with one worker does without. */
final class RankLock {
    /** The lock is held for well under a microsecond, and parking for it would cost fifty. */
    private static final int LOCK_SPINS = 500;

    private final @Nullable ReentrantLock lock;

    RankLock(int workers) {
        lock = workers > 1 ? new ReentrantLock() : null;
    }

    void lock() {
        if (lock == null) {
            return;
        }
        for (int spin = 0; spin < LOCK_SPINS; spin++) {
            if (!lock.isLocked() && lock.tryLock()) {
                return;
            }
            Thread.onSpinWait();
        }
        lock.lock();
    }

    void unlock() {
        if (lock != null) {
            lock.unlock();
        }
    }

    /** Takes it for good, if its holder lets go within a second. */
    boolean seize() throws InterruptedException {
        return lock == null || lock.tryLock(1, TimeUnit.SECONDS);
    }
}
