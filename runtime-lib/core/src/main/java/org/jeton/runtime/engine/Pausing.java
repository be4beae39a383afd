package org.jeton.runtime.engine;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Hands a rank's steps over to a tool, and back. Guarded by the rank's lock. */
final class Pausing {
    /** Set while a tool chooses the steps. */
    @Nullable
    ManualStepper stepper;

    /** How often a tool has taken over. */
    int pauses;

    private final Rank rank;
    private final @Nullable PauseControl control;

    Pausing(Rank rank, @Nullable PauseControl control) {
        this.rank = rank;
        this.control = control;
    }

    /** Must come once the rank has its workers. */
    void listen() {
        if (control != null) {
            control.onChange(() -> {
                rank.callIfWanted();
                rank.doorbell().ring();
            });
        }
    }

    /** Whether a tool has asked for a pause. Any thread may ask. */
    boolean isHeld() {
        return control != null && control.isHeld();
    }

    /** Whether {@link #obey} takes the place of a worker's step. */
    boolean isDue() {
        return control != null && (stepper != null || (control.isHeld() && !rank.termination.hasBegun()));
    }

    ManualStepper takeOver(boolean simulated) {
        ManualStepper taken = new ManualStepper(rank, simulated);
        stepper = taken;
        pauses++;
        rank.inbox.dispatchEarly();
        return taken;
    }

    /** Pauses, answers a call or goes on, as the tool has it. Tells whether anything happened. */
    boolean obey() throws Exception {
        ManualStepper paused = stepper;
        if (paused != null && (!isHeld() || rank.termination.hasBegun())) {
            stepper = null;
            paused.release();
            rank.advanceCollective();
            rank.doorbell().ring();
            return true;
        }
        if (rank.isRunningCode()) {
            return false;
        }
        paused = paused != null ? paused : takeOver(false);
        rank.inbox.receiveAll();
        return Objects.requireNonNull(control).serve(paused);
    }
}
