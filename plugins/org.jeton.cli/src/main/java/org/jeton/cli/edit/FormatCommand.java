package org.jeton.cli.edit;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jeton.cli.option.Subcommand;
import org.jeton.generator.CompileReport;
import org.jeton.generator.NetFile;
import org.jeton.language.NetFormatter;
import org.jeton.language.NetParser;
import org.jeton.language.Parsed;
import org.jeton.runtime.file.TextFile;
import org.jeton.runtime.terminal.Outcome;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jeton format}. */
@Command(name = "format", description = "Lays out the text of nets in the standard way, in place.")
public final class FormatCommand extends Subcommand {
    @Parameters(paramLabel = "NET", arity = "1..*", description = "The .jeton files.")
    private List<Path> nets = List.of();

    @Option(
            names = "--check",
            description = "Changes nothing; lists the files that would change, and then exits with 3.")
    private boolean checkOnly;

    @Override
    public Integer call() throws IOException {
        boolean malformed = false;
        boolean untidy = false;
        for (Path net : nets) {
            TextFile content = TextFile.readOrRefuse(net);
            NetFile file = new NetFile(net, content.text());
            Parsed parsed = NetParser.parse(file.text());
            String formatted = NetFormatter.format(file.text());
            if (parsed.hasSyntaxErrors()) {
                malformed = true;
                terminal.print(true, CompileReport.of(file, parsed.problems()).text());
            } else if (!formatted.equals(file.text()) && checkOnly) {
                untidy = true;
                terminal.print(false, net + "\n");
            } else if (!formatted.equals(file.text())) {
                content.with(formatted).write(net);
            }
        }
        return malformed ? Outcome.BAD_INPUT : untidy ? Outcome.FINDING : Outcome.DONE;
    }
}
