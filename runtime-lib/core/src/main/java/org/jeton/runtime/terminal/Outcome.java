package org.jeton.runtime.terminal;

import java.util.function.Supplier;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.program.StackTraces;

/** How a run ended: its exit code, and what to print on standard error. */
public record Outcome(int code, String report) {
    public static final int DONE = 0;
    public static final int FAILED = 1;
    public static final int BAD_INPUT = 2;
    public static final int FINDING = 3;
    public static final int NO_VERDICT = 4;

    /** A checkpoint has been saved, and the run has stopped; {@code EX_TEMPFAIL} of {@code sysexits.h}. */
    public static final int SAVED = 75;

    /** As a shell reports a process that Ctrl-C or a closed pipe has ended. */
    public static final int INTERRUPTED = 130;

    public static final int CLOSED_PIPE = 141;

    public static final Outcome SUCCESS = new Outcome(DONE, "");

    private static final String DIED = " died: its process was killed or crashed, or its host is out of reach";

    /** That of a run whose JVM is exiting, although the net's code has not asked for it; with what it was doing. */
    public static Outcome cutShort(Supplier<String> unfinished) {
        return ProcessTerminal.INSTANCE
                .failure()
                .orElseGet(() -> new Outcome(INTERRUPTED, "The run was interrupted.\n" + unfinished.get()));
    }

    /** Whether every rank has come to its end in good order. */
    public boolean isWhole() {
        return code == DONE || code == FINDING || code == SAVED;
    }

    public static Outcome death(String who) {
        return failure(who + DIED);
    }

    /** Whether a process has vanished, so that another try may go better. */
    public boolean isDeath() {
        return report.endsWith(DIED + "\n");
    }

    public static Outcome failure(String what) {
        return new Outcome(FAILED, "error: " + what + "\n");
    }

    public static Outcome of(Program program, String who, Throwable thrown) {
        int code = StackTraces.unwrapped(thrown) instanceof BadInputException ? BAD_INPUT : FAILED;
        return new Outcome(code, new StackTraces(program).report(who, thrown));
    }
}
