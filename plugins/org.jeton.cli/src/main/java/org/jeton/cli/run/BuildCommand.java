package org.jeton.cli.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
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

    @Option(
            names = "--sources",
            paramLabel = "DIR",
            description = "Builds as if the net had this sources statement too.")
    private List<Path> sources = new ArrayList<>();

    @Option(names = "--library", paramLabel = "JAR", description = "The same for a library statement.")
    private List<Path> libraries = new ArrayList<>();

    private static String statements(String keyword, List<Path> paths) {
        return paths.stream()
                .map(path -> "\n" + keyword + " \""
                        + path.toAbsolutePath().toString().replace("\\", "\\\\").replace("\"", "\\\"") + "\";")
                .collect(Collectors.joining());
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        NetFile written = NetFile.read(net);
        NetFile file =
                written.withText(written.text() + statements("sources", sources) + statements("library", libraries));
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
