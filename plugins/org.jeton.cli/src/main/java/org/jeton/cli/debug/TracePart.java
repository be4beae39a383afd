package org.jeton.cli.debug;

import java.io.IOException;
import java.nio.file.Path;
import org.jeton.cli.print.TraceProgress;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.terminal.Terminal;
import org.jeton.tracelog.Trace;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that name a trace and a step of it. */
final class TracePart {
    @Parameters(paramLabel = "TRACE", description = "What a run with --trace has written.")
    private Path file = Path.of("");

    @Option(
            names = "--to",
            paramLabel = "STEP",
            description = "The last step; 0 is the initial state (default: the end).")
    private @Nullable Long to;

    /** Opens the trace, and warns if it is cut. */
    Trace open(Terminal terminal) throws IOException {
        Trace trace =
                TraceProgress.run(terminal, "Reading " + file, progress -> Trace.open(file, progress.asProgress()));
        if (to != null && (to < 0 || to > trace.steps())) {
            trace.close();
            throw new FileException(file + ": error: there is no step " + to + "; the trace has " + trace.steps());
        }
        if (trace.ending().cut()) {
            terminal.print(
                    true,
                    file + ": warning: the trace is cut after step " + trace.steps() + ". "
                            + trace.ending().why() + "\n");
        }
        return trace;
    }

    long last(Trace trace) {
        return to == null ? trace.steps() : to;
    }
}
