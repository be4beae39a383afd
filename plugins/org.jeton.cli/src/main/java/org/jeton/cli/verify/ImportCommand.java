package org.jeton.cli.verify;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jeton.cli.option.ForceOption;
import org.jeton.cli.option.Subcommand;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.file.AtomicFiles;
import org.jeton.runtime.file.OutputKind;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.verifier.pnml.ImportSeal;
import org.jeton.verifier.pnml.Pnml;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jeton import}. */
@Command(
        name = "import",
        description = "Reads a place/transition net or a symmetric net in PNML, and writes it as a Jeton net.")
public final class ImportCommand extends Subcommand {
    /** No import is larger. */
    private static final long MOST_BYTES = 16 << 20;

    @Parameters(paramLabel = "FILE", description = "The PNML file.")
    private Path file = Path.of("");

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "NET",
            description = "The .jeton file to write.")
    private Path net = Path.of("");

    @Option(names = "--net", paramLabel = "ID", description = "Which of the file's nets (default: the first).")
    private @Nullable String id;

    @Mixin
    private final ForceOption force = new ForceOption();

    @Override
    public Integer call() throws IOException {
        Pnml imported = Pnml.read(file, id);
        if (Files.exists(net) && (!Files.isRegularFile(net) || Files.isSameFile(file, net))) {
            throw new BadInputException(net + " cannot be replaced by the net; give -o a file such as net.jeton");
        }
        if (Files.exists(net) && !force.isGiven() && !isReplaceable(imported)) {
            throw OutputKind.refusal(net, "an imported net");
        }
        imported.warnings().forEach(warning -> terminal.print(true, warning + "\n"));
        AtomicFiles.write(net, imported.text().getBytes(StandardCharsets.UTF_8));
        return Outcome.DONE;
    }

    private boolean isReplaceable(Pnml imported) throws IOException {
        long size = Files.size(net);
        return size == 0
                || (size <= MOST_BYTES
                        && ImportSeal.isUnedited(
                                new String(Files.readAllBytes(net), StandardCharsets.UTF_8), imported));
    }
}
