package org.jeton.tracelog.causes;

import java.util.Collections;
import java.util.Map;

/**
 * Something on one rank that workers have waited for, directly or through other waits.
 *
 * @param waits the nanoseconds that they waited, added up, by what each was waiting for at first sight
 * @param lost the same spread over all workers, which is its part of the makespan
 */
public record RootCause(Activity activity, int transition, int rank, Map<WaitKind, Double> waits, double lost) {
    /** What of the transition took the time. */
    public enum Activity {
        CODE("code"),
        PACKING("packing"),
        PACKETS("packets"),
        EXCHANGE("exchange"),
        MATCHING("matching"),
        HAND_OVER("hand-over"),
        UNTIMED("untimed code"),
        START_UP("start-up");

        private final String text;

        Activity(String text) {
            this.text = text;
        }

        public String text() {
            return text;
        }

        /** Whether it lies between a firing's tokens and its start. A hand-over also wakes a thread: a device's, or one after it. */
        public boolean startsFiring() {
            return this == MATCHING || this == HAND_OVER;
        }
    }

    public double waited() {
        return waits.values().stream().mapToDouble(time -> time).sum();
    }

    public WaitKind mostly() {
        return Collections.max(waits.entrySet(), Map.Entry.comparingByValue()).getKey();
    }
}
