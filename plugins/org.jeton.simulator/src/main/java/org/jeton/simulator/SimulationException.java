package org.jeton.simulator;

/** A session cannot do what was asked. The message is a whole report for the user. */
public final class SimulationException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int exitCode;

    public SimulationException(int exitCode, String report) {
        super(report.stripTrailing());
        this.exitCode = exitCode;
    }

    /** 1 if the net's code failed or its process is gone, and 2 for bad input. */
    public int exitCode() {
        return exitCode;
    }

    public String report() {
        return String.valueOf(getMessage());
    }
}
