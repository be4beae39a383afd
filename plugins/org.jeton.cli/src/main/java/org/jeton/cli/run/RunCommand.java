package org.jeton.cli.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jeton.generator.NetRunner;
import org.jeton.generator.ProgramCache;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.options.RunOptions;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.terminal.Terminal;
import picocli.CommandLine.Command;

/** {@code jeton run}. Its options are the runtime's, which a built launcher shares; picocli only lists the command. */
@Command(
        name = "run",
        description = RunCommand.SUMMARY,
        customSynopsis = RunCommand.SYNOPSIS,
        footer = "%n'jeton run --help' lists the options.")
public final class RunCommand {
    static final String SUMMARY = "Generates, compiles and runs a net.";
    static final String SYNOPSIS = "jeton run NET [OPTION...]";

    public static int run(List<String> words, Terminal terminal) throws IOException, InterruptedException {
        RunOptions options = RunOptions.parse(words);
        if (options.operands().isEmpty() && options.help()) {
            terminal.print(
                    false,
                    "Usage: " + SYNOPSIS + "\n" + SUMMARY + " Standard output is the program's alone.\n"
                            + "With a net, --help also lists its parameters.\n\nOptions:\n" + RunOptions.HELP
                            + "\nExample: jeton run examples/primes/primes.jeton -n 4 -p LIMIT=1000\n\n"
                            + RunOptions.EXIT_CODES);
            return Outcome.DONE;
        }
        if (options.operands().size() != 1) {
            String problem = options.operands().isEmpty()
                    ? "which net?"
                    : "unexpected '" + options.operands().get(1) + "'.";
            throw new BadInputException(problem + " Usage: " + SYNOPSIS);
        }
        return NetRunner.run(
                Path.of(options.operands().getFirst()),
                options,
                ProgramCache.home().resolve("programs"),
                terminal);
    }
}
