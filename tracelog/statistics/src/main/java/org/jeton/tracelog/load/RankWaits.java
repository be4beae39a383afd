package org.jeton.tracelog.load;

import java.util.HashMap;
import java.util.Map;
import org.jeton.tracelog.Measurements;
import org.jeton.tracelog.WaitCursor;

/** One rank's arrivals in collectives and holds by flow control, read in step with its firings. */
final class RankWaits {
    private record Hold(int target, long until) {}

    private final WaitCursor arrivals;
    private final WaitCursor holds;

    /** By transition, the hold that has ended since it last started. */
    private final Map<Integer, Hold> ended = new HashMap<>();

    RankWaits(Measurements measurements, int rank) {
        arrivals = measurements.arrivals(rank);
        holds = measurements.holds(rank);
    }

    /** When the code of its next timed collective firing had run, or -1. */
    long nextArrival() {
        long nanos = arrivals.isPresent() ? arrivals.nanos() : -1;
        arrivals.advance();
        return nanos;
    }

    /** The rank whose full window has held a transition that starts now, and could have at {@code possible}; or -1. */
    int fullWindow(int transition, long possible, long now) {
        for (; holds.isPresent() && holds.nanos() <= now; holds.advance()) {
            ended.put(holds.transition(), new Hold(holds.target(), holds.nanos()));
        }
        Hold hold = ended.isEmpty() ? null : ended.remove(transition);
        return hold != null && hold.until > possible ? hold.target : -1;
    }
}
