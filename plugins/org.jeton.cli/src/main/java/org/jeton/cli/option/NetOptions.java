package org.jeton.cli.option;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jeton.generator.NetFile;
import org.jeton.generator.NetRunner;
import org.jeton.generator.ProgramCache;
import org.jeton.runtime.options.RunOptions;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.terminal.Terminal;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The net, its workers and its parameters, for the commands that run it in their own process. */
public final class NetOptions {
    @Parameters(paramLabel = "NET", description = "The .jeton file.")
    private Path path = Path.of("");

    @Option(
            names = {"-t", "--threads"},
            paramLabel = "WORKERS",
            description = "How many workers each rank has (default 1).")
    private String workers = "1";

    @Option(
            names = {"-p", "--param"},
            paramLabel = "NAME=VALUE",
            description = "Sets a parameter.")
    private List<String> parameters = new ArrayList<>();

    public Path path() {
        return path;
    }

    /** These options and some more. */
    public RunOptions with(List<String> more) {
        List<String> words = new ArrayList<>(more);
        words.addAll(List.of("-t", workers));
        parameters.forEach(assignment -> words.addAll(List.of("-p", assignment)));
        return RunOptions.parse(words);
    }

    /** Prints the net's errors and warnings, and is empty after an error. */
    public static Optional<Program> compile(NetFile file, Terminal terminal) throws IOException, InterruptedException {
        return NetRunner.load(
                file, ProgramCache.home().resolve("programs"), report -> terminal.print(true, report.text()));
    }
}
