package org.jeton.runtime.engine;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jeton.runtime.transport.Transport;

/** Lets a rank's idle workers sleep until a packet comes or another worker has changed something. */
final class Doorbell {
    private final Semaphore wakeUps = new Semaphore(0);
    private final AtomicInteger sleepers = new AtomicInteger();
    private final AtomicInteger changes = new AtomicInteger();
    private final Transport transport;
    private final boolean rungByPackets;

    /** Whether the workers are of several kinds, so that the one who wakes may not be the one who can act. */
    private final boolean wakesAll;

    Doorbell(Transport transport, boolean wakesAll) {
        this.wakesAll = wakesAll;
        this.transport = transport;
        rungByPackets = transport.onArrival(this::wake);
    }

    /** False if nothing rings for a packet, so that an idle worker must poll. */
    boolean isRungByPackets() {
        return rungByPackets;
    }

    /** A number to read before looking for work, and to pass on after finding none. */
    int changes() {
        return changes.get();
    }

    /** Says that there may be work for another worker. */
    void ring() {
        changes.incrementAndGet();
        wake();
    }

    void ringForAll(int workers) {
        changes.incrementAndGet();
        wakeUps.release(workers);
    }

    private void wake() {
        int unwoken = sleepers.get() - wakeUps.availablePermits();
        if (unwoken > 0) {
            wakeUps.release(wakesAll ? unwoken : 1);
        }
    }

    /** For a rank's only worker: whether a poll is worth its while. */
    boolean peek() {
        return transport.peek();
    }

    int transportProgress() {
        return transport.progress();
    }

    boolean hasNews(int seen) {
        return changes.get() != seen || (rungByPackets && transport.mayHavePacket());
    }

    void sleep(int seen, long nanos) {
        sleepers.incrementAndGet();
        try {
            if (!hasNews(seen)) {
                boolean _ = wakeUps.tryAcquire(nanos, TimeUnit.NANOSECONDS);
            }
        } catch (InterruptedException _) {
            // Only a net's own code interrupts a worker, and that is no reason to stop.
            return;
        } finally {
            sleepers.decrementAndGet();
        }
    }
}
