package org.jeton.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.jeton.analysis.model.Pace;
import org.jeton.analysis.model.Run;
import org.jeton.analysis.read.Runs;
import org.jeton.analysis.stats.Statistics;
import org.jeton.runtime.launch.Terminal;
import picocli.CommandLine.Command;

/** Reads a run for the commands that analyse one. */
@Command
final class RunReading {
    static final String KINDS = "What a run with --trace has written, a Paje file, or a folder of StarVZ's tables.";

    /** The part of an analysis that reading takes. */
    private static final double READING = 0.6;

    /** The caller closes the run. */
    Run open(Terminal terminal, Path file) throws IOException {
        return LongWork.run(terminal, "Reading " + file, pace -> open(file, pace));
    }

    /** The caller closes the figures' run. */
    Statistics analyse(Terminal terminal, Path file) throws IOException {
        return LongWork.run(terminal, "Analysing " + file, pace -> {
            Run run = open(file, pace.part(0, READING));
            try {
                return Statistics.of(run, pace.part(READING, 1));
            } catch (RuntimeException e) {
                run.close();
                throw e;
            }
        });
    }

    private Run open(Path file, Pace pace) throws IOException {
        return Runs.open(file, pace);
    }
}
