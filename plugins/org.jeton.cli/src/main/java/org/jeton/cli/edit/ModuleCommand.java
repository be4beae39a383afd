package org.jeton.cli.edit;

import org.jeton.cli.option.Subcommand;
import org.jeton.resolver.ModuleFiles;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.terminal.Outcome;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code jeton module}. */
@Command(name = "module", description = "Prints the text of a standard module.")
public final class ModuleCommand extends Subcommand {
    @Parameters(paramLabel = "NAME", description = "Such as Farm.")
    private String name = "";

    @Override
    public Integer call() {
        if (!ModuleFiles.STANDARD.contains(name)) {
            throw new BadInputException(
                    "there is no standard module '" + name + "'; they are " + String.join(", ", ModuleFiles.STANDARD));
        }
        terminal.print(false, ModuleFiles.NONE.read(ModuleFiles.standardFile(name)));
        return Outcome.DONE;
    }
}
