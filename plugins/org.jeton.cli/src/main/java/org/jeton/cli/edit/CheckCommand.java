package org.jeton.cli.edit;

import java.nio.file.Path;
import java.util.List;
import org.jeton.cli.option.Subcommand;
import org.jeton.cli.print.Problems;
import org.jeton.generator.NetCompiler;
import org.jeton.generator.NetFile;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.terminal.Outcome;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code jeton check}. */
@Command(
        name = "check",
        description = {
            "Reports every error and warning in a net, its Java included.",
            "Each comes as FILE:LINE:COLUMN with its line; a sound net prints nothing."
        })
public final class CheckCommand extends Subcommand {
    @Parameters(paramLabel = "NET", arity = "1..*", description = "The .jeton files.")
    private List<Path> nets = List.of();

    @Override
    public Integer call() throws InterruptedException {
        int code = Outcome.DONE;
        for (Path net : nets) {
            try {
                NetCompiler.Result result = NetCompiler.check(NetFile.read(net));
                terminal.print(true, result.report().text());
                code = result.report().hasErrors() ? Outcome.BAD_INPUT : code;
            } catch (FileException e) {
                code = Problems.refuse(e, terminal);
            }
        }
        return code;
    }
}
