package org.jeton.cli.debug;

import java.io.IOException;
import org.jeton.cli.option.RunAddress;
import org.jeton.cli.option.Subcommand;
import org.jeton.cli.print.ProgressPrinter;
import org.jeton.runtime.terminal.Interrupts;
import org.jeton.simulator.Session;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code jeton attach}. */
@Command(
        name = "attach",
        description = {
            "Pauses a program that runs with --listen, and steps it as jeton sim does.",
            "The program goes on when this ends."
        })
public final class AttachCommand extends Subcommand {
    @Mixin
    private final RunAddress address = new RunAddress();

    @Mixin
    private final SteppingOutput stepping = new SteppingOutput(() -> terminal);

    @Override
    public Integer call() throws IOException, InterruptedException {
        stepping.output()
                .print(true, ProgressPrinter.isInteractive() ? "Waiting for the present firings to finish...\n" : "");
        try (Session session = Session.attach(address.withSecret(), stepping.output(), Interrupts::onControlC)) {
            return stepping.converse(session, _ -> {});
        }
    }
}
