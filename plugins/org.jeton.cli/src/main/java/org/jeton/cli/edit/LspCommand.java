package org.jeton.cli.edit;

import java.io.PrintStream;
import java.util.concurrent.Callable;
import org.jeton.cli.lsp.NetLanguageServer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code jeton lsp}. */
@Command(
        name = "lsp",
        description =
                "Serves the net language to an editor, by the Language Server Protocol on standard input and output.")
public final class LspCommand implements Callable<Integer> {
    @Option(names = "--stdio", hidden = true, description = "Some editors add this; it is the only way anyway.")
    @SuppressWarnings("unused")
    private boolean stdio;

    @Override
    public Integer call() {
        PrintStream protocol = System.out;
        System.setOut(System.err);
        return NetLanguageServer.serve(System.in, protocol);
    }
}
