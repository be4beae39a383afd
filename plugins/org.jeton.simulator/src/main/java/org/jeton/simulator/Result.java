package org.jeton.simulator;

import org.jeton.runtime.control.Control;

/** Why steps have stopped; the message is empty if all were taken, and else whole sentences for the user. */
public record Result(Control.Stop stop, String message) {
    static final Result DONE = new Result(Control.Stop.DONE, "");

    public boolean isDone() {
        return stop == Control.Stop.DONE;
    }
}
