package org.jeton.cli.analyse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jeton.cli.option.RunReader;
import org.jeton.cli.option.Subcommand;
import org.jeton.cli.option.TimeConverter;
import org.jeton.cli.print.Json;
import org.jeton.cli.print.TraceProgress;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.tracelog.causes.WhatIf;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.statistics.Diagnosis;
import org.jeton.tracelog.statistics.Statistics;
import org.jeton.tracelog.statistics.TextTable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jeton stats}. */
@Command(name = "stats", description = "Says why a traced run took as long as it did, and gives its statistics.")
public final class StatsCommand extends Subcommand {
    private static final int ROWS = 12;
    private static final int CELL = 60;

    @Parameters(paramLabel = "TRACE", description = RunReader.KINDS)
    private Path file = Path.of("");

    @Mixin
    private final RunReader reader = new RunReader();

    @Option(names = "--json", description = "Print all figures as one JSON object.")
    private boolean json;

    @Option(names = "--all", description = "Print every row of the tables, not only the first " + ROWS + ".")
    private boolean all;

    @Option(
            names = "--slice",
            paramLabel = "TIME",
            description = "Also count the slices of this length, such as 10ms, in which a rank lacks ready work.")
    private Optional<String> slice = Optional.empty();

    @Option(
            names = "--threshold",
            paramLabel = "COUNT",
            description = "A rank lacks work with a mean of fewer ready firings; by default, than it has workers.")
    private Optional<Double> threshold = Optional.empty();

    @Option(
            names = "--faster",
            paramLabel = "TRANSITION[=FACTOR]",
            description =
                    "Also estimate the run with this transition so many times as fast (default 2). May be repeated.")
    private List<String> faster = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        Optional<Long> length = slice.map(time -> TimeConverter.nanos("--slice", time));
        if (length.orElse(1L) == 0
                || !threshold.map(least -> least >= 0 && Double.isFinite(least)).orElse(true)) {
            throw new BadInputException("--slice must be longer than 0, and --threshold a number of at least 0");
        }
        if (threshold.isPresent() && slice.isEmpty()) {
            throw new BadInputException("--threshold needs --slice");
        }
        Statistics statistics = reader.analyse(
                terminal,
                file,
                run -> faster.stream().map(text -> change(run, text)).toList());
        try (var _ = statistics.run()) {
            List<StarvedSlices> starved = length.isEmpty()
                    ? List.of()
                    : TraceProgress.run(
                            terminal,
                            "Slicing " + file,
                            progress -> StarvedSlices.of(statistics, length.get(), threshold, progress));
            if (json) {
                Json.print(terminal, new StatsJson(statistics, starved));
            } else {
                StringBuilder text = new StringBuilder();
                Diagnosis.of(statistics)
                        .forEach(finding -> text.append(plain(finding.text())).append('\n'));
                TextTable.of(statistics).forEach(table -> append(table, text));
                starved.forEach(slices -> text.append(slices.rank() == 0 ? "\n" : "")
                        .append(slices.text())
                        .append('\n'));
                terminal.print(false, text.toString());
            }
        }
        return Outcome.DONE;
    }

    private static WhatIf change(Run run, String text) {
        Matcher parts =
                Pattern.compile("(?s)(.*?)(?:=(\\d{1,9}(?:\\.\\d{1,9})?))?").matcher(text);
        int transition = parts.matches() ? run.transitionNames().indexOf(parts.group(1)) : -1;
        double factor = parts.group(2) == null ? 2 : Double.parseDouble(parts.group(2));
        if (transition < 0
                || factor < 0.001
                || !run.transitions().get(transition).timed()) {
            throw new BadInputException(
                    "--faster takes a timed transition of the run, and after = a factor of at least 0.001, such as 1.5; not '"
                            + text + "'");
        }
        return new WhatIf.Faster(transition, factor);
    }

    private void append(TextTable table, StringBuilder text) {
        List<List<String>> rows = Stream.concat(
                        Stream.of(table.heads()), table.rows().stream().limit(all ? Long.MAX_VALUE : ROWS))
                .map(row -> row.stream()
                        .map(cell -> plain(cell.length() > CELL ? cell.substring(0, CELL - 1) + "…" : cell))
                        .toList())
                .toList();
        int[] widths = IntStream.range(0, table.heads().size())
                .map(column ->
                        rows.stream().mapToInt(row -> row.get(column).length()).reduce(0, Math::max))
                .toArray();
        text.append('\n').append(table.title()).append('\n');
        for (List<String> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                String padding = " ".repeat(widths[column] - row.get(column).length());
                text.append("  ")
                        .append(column < table.names() ? row.get(column) + padding : padding + row.get(column));
            }
            text.append('\n');
        }
        if (rows.size() <= table.rows().size()) {
            text.append("  and " + (table.rows().size() + 1 - rows.size()) + " more, which --all shows\n");
        }
    }

    /** A trace's texts must not steer the terminal. */
    private static String plain(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }
}
