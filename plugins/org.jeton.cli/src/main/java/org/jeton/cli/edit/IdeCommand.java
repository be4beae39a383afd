package org.jeton.cli.edit;

import java.util.List;
import java.util.concurrent.Callable;
import org.jeton.runtime.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The help of {@code jeton ide}. The {@code jeton} script starts the IDE itself, so that no JVM stands above it. */
@Command(
        name = "ide",
        description = {
            "Opens the IDE, building it first if need be.",
            "A file that does not exist yet starts as an empty net."
        })
public final class IdeCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "The .jeton files to open.")
    private List<String> files = List.of();

    @Override
    public Integer call() {
        throw new BadInputException("start the IDE through the script: ./jeton ide " + String.join(" ", files));
    }
}
