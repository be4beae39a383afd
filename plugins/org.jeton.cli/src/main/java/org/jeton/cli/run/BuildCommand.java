package org.jeton.cli.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jeton.cli.option.Subcommand;
import org.jeton.generator.BuildFolder;
import org.jeton.generator.CompiledNet;
import org.jeton.generator.NetCompiler;
import org.jeton.generator.NetFile;
import org.jeton.runtime.monitoring.Hub;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.sandbox.Confinement;
import org.jeton.viewer.ConsoleViewer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jeton build}. */
@Command(
        name = "build",
        description = {
            "Writes a net's Java sources, jars and a launcher to a folder.",
            "DIR/run takes the options of 'jeton run' and needs only JDK 25, so the folder can be copied to another machine."
        })
public final class BuildCommand extends Subcommand {
    @Parameters(paramLabel = "NET", description = "The .jeton file.")
    private Path net = Path.of("");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            required = true,
            description = "The folder to write. An earlier build in it is replaced.")
    private Path folder = Path.of("");

    @Override
    public Integer call() throws IOException, InterruptedException {
        NetFile file = NetFile.read(net);
        NetCompiler.Result result = NetCompiler.compile(file);
        terminal.print(true, result.report().text());
        if (result.program().isEmpty()) {
            return Outcome.BAD_INPUT;
        }
        CompiledNet program = result.program().get();
        List<Class<?>> forWatching = program.description().previews().isEmpty()
                ? List.of(Hub.class, ConsoleViewer.class)
                : List.of(Hub.class, ConsoleViewer.class, Confinement.class);
        BuildFolder.write(file, program, folder, forWatching);
        terminal.print(false, "Built " + folder.resolve("run") + "; its --help lists the parameters.\n");
        return Outcome.DONE;
    }
}
