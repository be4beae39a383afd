package org.jeton.runtime.engine;

import java.util.concurrent.TimeUnit;

/** How a worker without work waits: briefly awake, since the next packet is often near, and then asleep. */
final class Idler {
    private static final int SPINS_PER_LOOK = 64;
    private static final long AWAKE_IF_RUNG = TimeUnit.MICROSECONDS.toNanos(100);
    private static final long AWAKE_IF_POLLING = TimeUnit.MILLISECONDS.toNanos(3);
    private static final long AWAKE_IF_CROWDED = TimeUnit.MICROSECONDS.toNanos(200);
    private static final long LONGEST_POLL_GAP = TimeUnit.MILLISECONDS.toNanos(4);

    private final Rank rank;
    private final Doorbell doorbell;

    /** Whether others need this processor, so that waiting awake must yield it. */
    private final boolean crowded;

    private final long awake;
    private int looks;
    private long since;
    private int progress;

    Idler(Rank rank, Doorbell doorbell, boolean crowded) {
        this.rank = rank;
        this.doorbell = doorbell;
        this.crowded = crowded;
        awake = doorbell.isRungByPackets() ? AWAKE_IF_RUNG : crowded ? AWAKE_IF_CROWDED : AWAKE_IF_POLLING;
    }

    void worked() {
        looks = 0;
    }

    /** Returns when it is worth looking for work again. */
    @SuppressWarnings("ThreadPriorityCheck") // Yielding is the point: the rank waited for may need this processor.
    void pause(int seen) {
        if (progress != doorbell.transportProgress()) {
            progress = doorbell.transportProgress();
            worked();
        }
        // The first looks do not even read the clock.
        int quickLooks = crowded ? 0 : doorbell.isRungByPackets() ? 1 : SPINS_PER_LOOK;
        if (looks <= quickLooks && looks++ == quickLooks) {
            since = System.nanoTime();
        }
        long idle = looks <= quickLooks ? 0 : System.nanoTime() - since;
        if (idle >= awake) {
            sleep(seen, idle);
        } else if (crowded) {
            Thread.yield();
        } else if (doorbell.isRungByPackets()) {
            for (int spin = 0; spin < SPINS_PER_LOOK && !doorbell.hasNews(seen); spin++) {
                Thread.onSpinWait();
            }
        }
    }

    private void sleep(int seen, long idle) {
        rank.suspectRest(true);
        long nanos;
        if (!doorbell.isRungByPackets()) {
            nanos = Math.min(idle / 16, LONGEST_POLL_GAP);
        } else {
            nanos = rank.rank() == 0 ? Math.min(4 * idle, RestDetector.MOST_PAUSE) : 5 * RestDetector.MOST_PAUSE;
        }
        doorbell.sleep(seen, nanos);
    }
}
