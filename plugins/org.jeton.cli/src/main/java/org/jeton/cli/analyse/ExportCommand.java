package org.jeton.cli.analyse;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jeton.cli.option.ForceOption;
import org.jeton.cli.option.RunReader;
import org.jeton.cli.option.Subcommand;
import org.jeton.cli.option.TimeConverter;
import org.jeton.cli.print.TraceProgress;
import org.jeton.diagram.NetSnapshot;
import org.jeton.generator.CompileReport;
import org.jeton.generator.NetFile;
import org.jeton.language.text.NearNames;
import org.jeton.resolver.Resolution;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.file.AtomicFiles;
import org.jeton.runtime.file.OutputKind;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.tracelog.export.Export;
import org.jeton.tracelog.export.ExportChoice;
import org.jeton.tracelog.export.Format;
import org.jeton.tracelog.run.Run;
import org.jeton.verifier.pnml.PnmlExport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jeton export}. */
@Command(
        name = "export",
        description = "Writes a trace as tables for R, as a Paje file, or for Perfetto; or a net as PNML.")
public final class ExportCommand extends Subcommand {
    private static final int LISTED = 40;

    @Parameters(
            paramLabel = "TRACE",
            description = {RunReader.KINDS, "For PNML, a .jeton file."})
    private Path file = Path.of("");

    @Mixin
    private final RunReader reader = new RunReader();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "PATH",
            description = "The folder of tables, or the file of another format.")
    private Path output = Path.of("");

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "csv (the default), paje or perfetto; for a net, pnml.")
    private Optional<String> chosenFormat = Optional.empty();

    @Mixin
    private final ForceOption force = new ForceOption();

    @Option(names = "--transitions", split = ",", paramLabel = "NAME", description = "Only these transitions.")
    private List<String> transitions = new ArrayList<>();

    @Option(names = "--places", split = ",", paramLabel = "NAME", description = "Only these places; '' for none.")
    private List<String> places = new ArrayList<>();

    @Option(
            names = "--columns",
            split = ",",
            paramLabel = "NAME",
            description = "Only these optional columns and named values; '' for none.")
    private List<String> columns = new ArrayList<>();

    @Option(names = "--from", paramLabel = "TIME", description = "Only what lasts until this time or later: 1.5, 20ms.")
    private Optional<String> from = Optional.empty();

    @Option(names = "--to", paramLabel = "TIME", description = "Only what has begun by this time.")
    private Optional<String> to = Optional.empty();

    @Override
    public Integer call() throws IOException {
        boolean isNet = file.toString().toLowerCase(Locale.ROOT).endsWith(".jeton")
                && output.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.(pnml|xml)");
        String format = chosenFormat.orElse(isNet ? "pnml" : "csv");
        requireKnown("format", List.of(format.toLowerCase(Locale.ROOT)), List.of("csv", "paje", "perfetto", "pnml"));
        if (format.isEmpty() || output.toString().isEmpty()) {
            throw new BadInputException("--format and --output cannot be empty");
        }
        if (format.equalsIgnoreCase("pnml")) {
            return exportNet();
        }
        long first = from.map(time -> TimeConverter.nanos("--from", time)).orElse(0L);
        long last = to.map(time -> TimeConverter.nanos("--to", time)).orElse(Long.MAX_VALUE);
        if (first > last) {
            throw new BadInputException("--from is later than --to");
        }
        try (Run run = reader.open(terminal, file)) {
            requireKnown("transition", transitions, run.transitionNames());
            requireKnown("place", places, run.placeNames());
            requireKnown("optional column", columns, Export.columns(run));
            ExportChoice choice = new ExportChoice(
                    Set.copyOf(transitions),
                    Set.copyOf(places),
                    Set.copyOf(columns),
                    Optional.of(new ExportChoice.Times(first, last)));
            TraceProgress.run(terminal, "Writing " + output, progress -> {
                Export.write(run, Format.valueOf(format.toUpperCase(Locale.ROOT)), choice, output, progress);
                return output;
            });
            Export.emptiness(run, choice).ifPresent(why -> terminal.print(true, file + ": warning: " + why + "\n"));
            if (!run.facts().cut().isEmpty()) {
                terminal.print(true, file + ": warning: " + run.facts().cut() + "\n");
            }
        }
        return Outcome.DONE;
    }

    private int exportNet() throws IOException {
        if (from.isPresent()
                || to.isPresent()
                || !Stream.of(transitions, places, columns).allMatch(List::isEmpty)) {
            throw new BadInputException("PNML is of the whole net, so it takes no option that chooses a part");
        }
        NetFile net = NetFile.read(file);
        Resolution resolution = Resolution.of(net.text(), net.modules());
        CompileReport report = CompileReport.of(net, resolution.problems());
        if (report.hasErrors()) {
            terminal.print(true, report.text());
            return Outcome.BAD_INPUT;
        }
        force.check(output, OutputKind.PNML);
        PnmlExport pnml = new PnmlExport(resolution.net().orElseThrow(), NetSnapshot.of(net.text(), net.modules(), ""));
        AtomicFiles.write(output, pnml.text().getBytes(StandardCharsets.UTF_8));
        pnml.warning().ifPresent(warning -> terminal.print(true, file + ": warning: " + warning + "\n"));
        return Outcome.DONE;
    }

    private static void requireKnown(String what, List<String> names, List<String> known) {
        for (String name : names) {
            if (!name.isEmpty() && !known.contains(name)) {
                throw new BadInputException("there is no " + what + " '" + name + "'."
                        + NearNames.suggestion(name, known)
                        + (known.isEmpty() || known.size() > LISTED
                                ? ""
                                : " The choices are " + String.join(", ", known) + "."));
            }
        }
    }
}
