package org.jeton.runtime.engine;

import org.jeton.runtime.place.Place;

/** Decides what an idle rank's silence means: that the run is at rest, that flow control must give way, or nothing yet. */
record RestCheck(Rank rank, RestDetector rest) {
    /** A worker has nothing to start, and none runs code. Tells whether that led to something. */
    boolean idle() {
        boolean alone = rank.messenger.size == 1;
        boolean stalled = rank.flow.holds.isStalling();
        // What this worker cannot run, another is about to.
        if (rank.hasDevices() && alone && !stalled && rank.agenda.hasWork()) {
            return false;
        }
        Termination.Cause atRest =
                rank.program.description().quitsWhenIdle() ? Termination.Cause.REST : Termination.Cause.DEADLOCK;
        if (alone) {
            if (stalled) {
                rank.flow.limits.extendAll();
            } else if (!retry()) {
                rank.termination.end(atRest);
            }
            return true;
        }
        rank.messenger.idle();
        boolean mayStart = rank.agenda.hasWork() && !rank.isTiedUp();
        if (!rest.isWanted() || (mayStart && !stalled)) {
            return false;
        }
        if (rest.wantsRetry() && !mayStart && retry()) {
            rest.revived();
            return true;
        }
        switch (rest.passive(mayStart, rank.collective.meeting())) {
            case UNKNOWN -> {
                return false;
            }
            case THROTTLED -> rank.flow.release();
            case AT_REST -> rank.termination.end(atRest);
            case AT_REST_IN_COLLECTIVE -> {
                rest.requireAgreement();
                rank.termination.end(Termination.Cause.DEADLOCK);
            }
        }
        return true;
    }

    /** Tries every guard and filter again, since one may rest on more than its tokens. Tells whether any now passes. */
    boolean retry() {
        rank.places.forEach(Place::forgetVerdicts);
        boolean found = false;
        for (int transition = 0; transition < rank.agenda.transitions.length; transition++) {
            for (Worker worker : rank.workers()) {
                if (!worker.busy && worker.canRun(transition)) {
                    if (worker.canStart(transition)) {
                        rank.agenda.wake(transition);
                        found = true;
                    }
                    break;
                }
            }
        }
        if (found) {
            rank.doorbell().ring();
        }
        return found;
    }
}
