package org.jeton.cli.print;

import org.jeton.runtime.file.FileException;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.terminal.Terminal;
import org.jeton.simulator.SimulationException;
import org.jeton.tracelog.TraceException;

/** Turns the exceptions that bad input causes into messages and exit codes. */
public final class Problems {
    private Problems() {}

    /** Reports a problem, and gives its exit code. */
    public static int refuse(Exception problem, Terminal terminal) {
        terminal.print(true, describe(problem) + "\n");
        return problem instanceof SimulationException failed ? failed.exitCode() : Outcome.BAD_INPUT;
    }

    public static String describe(Exception problem) {
        return switch (problem) {
            case FileException _, SimulationException _, TraceException _ -> String.valueOf(problem.getMessage());
            case java.nio.file.FileSystemException failure ->
                failure.getFile() + ": error: " + FileException.reason(failure);
            default -> "error: " + problem.getMessage();
        };
    }
}
