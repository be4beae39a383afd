package org.jeton.cli.option;

import java.util.concurrent.Callable;
import org.jeton.runtime.terminal.Terminal;
import picocli.CommandLine.ParentCommand;

/** A command that prints, and gives an exit code. */
public abstract class Subcommand implements Callable<Integer> {
    /** Picocli sets it to the {@code jeton} command, which writes to the terminal that it was given. */
    @ParentCommand
    protected Terminal terminal = Terminal.standard();
}
