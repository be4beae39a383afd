package org.jeton.cli.option;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import org.jeton.cli.print.TraceProgress;
import org.jeton.runtime.terminal.Terminal;
import org.jeton.tracelog.causes.WhatIf;
import org.jeton.tracelog.load.ReadOptions;
import org.jeton.tracelog.load.RunOpener;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.WorkProgress;
import org.jeton.tracelog.statistics.Statistics;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Reads a run for the commands that analyse one. */
@Command
public final class RunReader {
    public static final String KINDS =
            "What a run with --trace has written, a Paje file, or a folder of StarVZ's tables.";

    /** The part of an analysis that reading takes. */
    private static final double READING = 0.6;

    @Option(
            names = "--skip",
            split = ",",
            paramLabel = "KIND",
            description = "Leave these tasks of another tool's trace out, and count time from the first other one.")
    private List<String> skipped = new ArrayList<>();

    @Option(names = "--unit", paramLabel = "UNIT", description = "The unit of another tool's times: s, ms, us or ns.")
    private Optional<String> unit = Optional.empty();

    @Option(
            names = "--states",
            paramLabel = "TYPE",
            description = "The state type of a Paje file that holds the tasks.")
    private Optional<String> states = Optional.empty();

    /** The caller closes the run. */
    public Run open(Terminal terminal, Path file) throws IOException {
        return TraceProgress.run(terminal, "Reading " + file, progress -> open(file, progress));
    }

    /** The caller closes the statistics' run. */
    public Statistics analyse(Terminal terminal, Path file) throws IOException {
        return analyse(terminal, file, _ -> List.of());
    }

    /** The same with estimates for some more changes to the run. */
    public Statistics analyse(Terminal terminal, Path file, Function<Run, List<WhatIf>> asked) throws IOException {
        return TraceProgress.run(terminal, "Analysing " + file, progress -> {
            Run run = open(file, progress.part(0, READING));
            try {
                return Statistics.of(run, asked.apply(run), progress.part(READING, 1));
            } catch (RuntimeException e) {
                run.close();
                throw e;
            }
        });
    }

    private Run open(Path file, WorkProgress progress) throws IOException {
        OptionalLong nanos =
                unit.isEmpty() ? OptionalLong.empty() : OptionalLong.of(TimeConverter.unit("--unit", unit.get()));
        return RunOpener.open(file, new ReadOptions(Set.copyOf(skipped), nanos, states), progress);
    }
}
