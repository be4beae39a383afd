package org.jeton.cli.edit;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.jeton.cli.option.ForceOption;
import org.jeton.cli.option.Subcommand;
import org.jeton.diagram.NetSnapshot;
import org.jeton.diagram.layout.DiagramBuilder;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.picture.DiagramPicture;
import org.jeton.generator.CompileReport;
import org.jeton.generator.NetFile;
import org.jeton.runtime.file.AtomicFiles;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.file.OutputKind;
import org.jeton.runtime.terminal.Outcome;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jeton draw}. */
@Command(name = "draw", description = "Draws a net as the IDE does, with no display.")
public final class DrawCommand extends Subcommand {
    @Parameters(paramLabel = "NET", description = "The .jeton file.")
    private Path net = Path.of("");

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "The picture; its name ends in .svg or .png.")
    private Path picture = Path.of("");

    @Option(
            names = "--level",
            paramLabel = "NAME",
            description = "Draws the inside of a subnet, such as outer.inner, or of a module.")
    private String level = "";

    @Option(names = "--dark", description = "Uses the dark theme.")
    private boolean dark;

    @Mixin
    private final ForceOption force = new ForceOption();

    @Override
    public Integer call() throws IOException {
        System.setProperty("java.awt.headless", "true");
        NetFile file = NetFile.read(net);
        NetSnapshot snapshot = NetSnapshot.of(file.text(), file.modules(), level);
        if (!snapshot.parses()) {
            terminal.print(true, CompileReport.of(file, snapshot.problems()).text());
            return Outcome.BAD_INPUT;
        }
        Diagram diagram = snapshot.inside(level)
                .or(() -> Optional.of(snapshot.diagram())
                        .filter(_ -> snapshot.module().equals(level)))
                .or(() -> usedModule(snapshot))
                .orElseThrow(
                        () -> new FileException(net + ": error: there is no subnet or module named '" + level + "'"));
        byte[] drawn = DiagramPicture.render(diagram, picture.toString(), dark);
        force.check(picture, OutputKind.DRAWING);
        boolean png = picture.toString().toLowerCase(Locale.ROOT).endsWith(".png");
        AtomicFiles.write(picture, png ? OutputKind.DRAWING.stamped(drawn) : drawn);
        return Outcome.DONE;
    }

    private Optional<Diagram> usedModule(NetSnapshot snapshot) {
        return Optional.ofNullable(snapshot.ports())
                .flatMap(ports -> Optional.ofNullable(
                                ports.files().modulesIn(ports.files().main()).get(level))
                        .map(module -> DiagramBuilder.build(ports, module.body())));
    }
}
