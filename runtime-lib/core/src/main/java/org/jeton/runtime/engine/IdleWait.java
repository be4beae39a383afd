package org.jeton.runtime.engine;

import java.util.concurrent.TimeUnit;

/** How a worker without work waits: briefly awake, since the next packet is often near, and then asleep. */
final class IdleWait {
    private static final int SPINS_PER_LOOK = 64;
    private static final int QUICK_PEEKS = 64;

    /** Yielding sooner would slow the answer enough to make the other rank yield too. */
    private static final long SHORT_WAIT = TimeUnit.MICROSECONDS.toNanos(20);

    private static final long AWAKE_IF_RUNG = TimeUnit.MICROSECONDS.toNanos(100);
    private static final long AWAKE_IF_POLLING = TimeUnit.MILLISECONDS.toNanos(3);
    /** For each rank on the machine, since all of them may need a turn before the next packet comes. */
    private static final long AWAKE_IF_CROWDED = TimeUnit.MICROSECONDS.toNanos(100);

    private static final long LONGEST_POLL_GAP = TimeUnit.MILLISECONDS.toNanos(4);

    private final Rank rank;
    private final Doorbell doorbell;

    /** Whether others need this processor, so that waiting awake must yield it. */
    private final boolean crowded;

    /** Whether it is the rank's only worker, which may ask the transport without the lock. */
    private final boolean peeks;

    private final long awake;
    private int looks;
    private long since;
    private int progress;

    IdleWait(Rank rank, Doorbell doorbell, boolean crowded) {
        this.rank = rank;
        this.doorbell = doorbell;
        this.crowded = crowded;
        peeks = rank.workers().size() == 1;
        awake = doorbell.isRungByPackets()
                ? AWAKE_IF_RUNG
                : crowded ? Math.min(AWAKE_IF_POLLING, AWAKE_IF_CROWDED * rank.ranksOnMachine) : AWAKE_IF_POLLING;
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
        // The first look does not even read the clock.
        int quickLooks = crowded ? 0 : 1;
        if (looks <= quickLooks && looks++ == quickLooks) {
            since = System.nanoTime();
        }
        long idle = looks <= quickLooks ? 0 : System.nanoTime() - since;
        if (idle >= awake) {
            sleep(seen, idle);
        } else if (crowded) {
            do {
                Thread.yield();
            } while (peeks && !doorbell.peek() && System.nanoTime() - since < awake);
        } else if (doorbell.isRungByPackets()) {
            for (int spin = 0; spin < SPINS_PER_LOOK && !doorbell.hasNews(seen); spin++) {
                Thread.onSpinWait();
            }
        } else if (peeks) {
            peekOn(idle);
        }
    }

    /**
     * Waits in a loop of its own. Waiting in the worker's loop would make all of that hot, and compiling it would take
     * a processor from the ranks for a good part of a second.
     */
    @SuppressWarnings("ThreadPriorityCheck")
    private void peekOn(long idle) {
        if (idle == 0) {
            int left = QUICK_PEEKS;
            while (left > 0 && !doorbell.peek()) {
                left--;
            }
            return;
        }
        for (long waited = idle;
                !doorbell.peek() && waited < Math.min(awake, SHORT_WAIT + 8 * idle);
                waited = System.nanoTime() - since) {
            if (waited > SHORT_WAIT) {
                Thread.yield();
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
