package org.jeton.simulator;

import org.jeton.runtime.control.Control;

/** Why steps have stopped; the message is empty if all were taken, and else whole sentences for the user. */
public record StepResult(Control.Stop stop, String message) {
    public static final StepResult DONE = new StepResult(Control.Stop.DONE, "");

    public boolean isDone() {
        return stop == Control.Stop.DONE;
    }
}
