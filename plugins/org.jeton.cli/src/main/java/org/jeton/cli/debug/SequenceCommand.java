package org.jeton.cli.debug;

import java.io.IOException;
import java.nio.file.Path;
import org.jeton.cli.option.ForceOption;
import org.jeton.cli.option.Subcommand;
import org.jeton.runtime.file.OutputKind;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.simulator.Replay;
import org.jeton.tracelog.Trace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code jeton sequence}. */
@Command(
        name = "sequence",
        description =
                "Extracts a trace's steps as a control sequence, which jeton sim plays on the net or an edited one.")
public final class SequenceCommand extends Subcommand {
    @Mixin
    private final TracePart part = new TracePart();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "The .seq file to write.")
    private Path file = Path.of("");

    @Mixin
    private final ForceOption force = new ForceOption();

    @Override
    public Integer call() throws IOException {
        force.check(file, OutputKind.SEQUENCE);
        try (Trace trace = part.open(terminal)) {
            Replay.writeSequence(trace, part.last(trace), file);
        }
        return Outcome.DONE;
    }
}
