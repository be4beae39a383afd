package org.jeton.cli.analyse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Stack;
import org.jeton.analysis.board.Board;
import org.jeton.charts.Charts;
import org.jeton.charts.report.ComparedRuns;
import org.jeton.charts.report.HtmlReport;
import org.jeton.cli.option.ForceOption;
import org.jeton.cli.option.RunReader;
import org.jeton.cli.option.Subcommand;
import org.jeton.cli.print.TraceProgress;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.file.OutputKind;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.tracelog.run.Run;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** {@code jeton report}. */
@Command(
        name = "report",
        description = "Writes the diagnosis and charts of a run as one HTML page. Several runs stand side by side.")
public final class ReportCommand extends Subcommand {
    @Parameters(paramLabel = "TRACE", arity = "0..*", description = RunReader.KINDS)
    private final List<Path> files = new ArrayList<>();

    @Mixin
    private final RunReader reader = new RunReader();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE.html",
            description = "The page to write.")
    private Path page = Path.of("");

    @Option(names = "--board", paramLabel = "FILE", description = "A saved board, whose views replace the usual ones.")
    private @Nullable Path board;

    @Option(
            names = "--group",
            paramLabel = "NAME TRACE...",
            parameterConsumer = GroupWords.class,
            description = "Repeated runs of one kind. The report tests whether the groups' makespans differ.")
    private final List<List<String>> groups = new ArrayList<>();

    /** Takes the words of one {@code --group}, up to the next option. */
    static final class GroupWords implements IParameterConsumer {
        @Override
        @SuppressWarnings("JdkObsolete") // The interface has it.
        public void consumeParameters(Stack<String> words, ArgSpec option, CommandSpec command) {
            List<String> group = new ArrayList<>();
            while (!words.isEmpty() && !words.peek().startsWith("-")) {
                group.add(words.pop());
            }
            if (group.size() < 2) {
                throw new ParameterException(command.commandLine(), "--group needs a name, and then its traces");
            }
            option.<List<List<String>>>getValue().add(group);
        }
    }

    @Mixin
    private final ForceOption force = new ForceOption();

    @Override
    public Integer call() throws IOException {
        checkArguments();
        Optional<Board> views = board == null ? Optional.empty() : Optional.of(Board.load(board));
        List<Path> shown = new ArrayList<>(files);
        List<ComparedRuns> compared = new ArrayList<>();
        for (List<String> group : groups) {
            List<Map.Entry<Long, Path>> runs = new ArrayList<>();
            for (String name : group.subList(1, group.size())) {
                try (Run run = reader.open(terminal, Path.of(name))) {
                    if (!run.facts().cut().isEmpty()) {
                        throw new FileException(name + ": error: the trace is cut, so its makespan cannot be compared");
                    }
                    runs.add(Map.entry(run.makespan(), Path.of(name)));
                }
            }
            runs.sort(Comparator.comparing(Map.Entry::getKey));
            shown.add(runs.get(runs.size() / 2).getValue());
            compared.add(new ComparedRuns(
                    group.getFirst(), runs.stream().map(Map.Entry::getKey).toList()));
        }
        List<Charts> runs = new ArrayList<>();
        try {
            for (Path file : shown) {
                runs.add(new Charts(reader.analyse(terminal, file)));
            }
            HtmlReport report = compared.isEmpty()
                    ? HtmlReport.of(runs, views)
                    : HtmlReport.of(runs, views).comparing(compared);
            var _ = TraceProgress.run(terminal, "Writing " + page, progress -> {
                report.write(page, progress);
                return page;
            });
        } finally {
            runs.forEach(charts -> charts.run().close());
        }
        ComparedRuns.verdicts(compared).forEach(verdict -> terminal.print(false, verdict + "\n"));
        return Outcome.DONE;
    }

    private void checkArguments() {
        if (files.isEmpty() == groups.isEmpty()) {
            throw new BadInputException("name either some traces, or some groups with --group NAME TRACE...");
        }
        if (files.size() + groups.size() > HtmlReport.MOST_RUNS) {
            throw new BadInputException("at most " + HtmlReport.MOST_RUNS
                    + " runs or groups stand side by side; --group NAME TRACE... takes any number of runs");
        }
        force.check(page, OutputKind.REPORT);
    }
}
