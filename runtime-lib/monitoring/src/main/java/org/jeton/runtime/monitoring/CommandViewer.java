package org.jeton.runtime.monitoring;

import org.jeton.runtime.monitoring.feed.EventFeed;
import org.jeton.runtime.monitoring.feed.RunIntroduction;
import org.jeton.runtime.options.RunOptions;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.terminal.Terminal;

/** The viewer that a run has in its own command, for {@code --progress} and {@code --preview}. */
public interface CommandViewer {
    /** The service by which Jeton's viewer provides one. */
    interface Provider {
        /** Refuses previews that cannot be had. */
        CommandViewer prepare(Program program, RunOptions options, Terminal terminal);
    }

    /** As {@link RunWatch#terminal}. */
    Terminal terminal();

    default void follow(RunIntroduction run, EventFeed feed) {}

    /** Comes after the feed's end. Reports the outcome, and gives the command's exit code. */
    default int end(Outcome outcome) {
        terminal().print(true, outcome.report());
        return outcome.code();
    }
}
