package org.jeton.cli.verify;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.jeton.cli.option.EffectsOption;
import org.jeton.cli.option.ForceOption;
import org.jeton.cli.option.NetOptions;
import org.jeton.cli.option.Subcommand;
import org.jeton.cli.print.Json;
import org.jeton.cli.print.Problems;
import org.jeton.cli.print.ProgressPrinter;
import org.jeton.generator.NetFile;
import org.jeton.resolver.Resolution;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.device.DeviceChoice;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.file.OutputKind;
import org.jeton.runtime.local.RankDevices;
import org.jeton.runtime.local.StandardStreams;
import org.jeton.runtime.options.RunOptions;
import org.jeton.runtime.program.BuiltFolder;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.simulator.Sequence;
import org.jeton.verifier.Finding;
import org.jeton.verifier.Growth;
import org.jeton.verifier.Limits;
import org.jeton.verifier.Verdict;
import org.jeton.verifier.Verifier;
import org.jeton.verifier.step.NetStructure;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code jeton verify}. */
@Command(
        name = "verify",
        description = {
            "Explores every interleaving of a net, for deadlocks, broken invariants and runs that fail.",
            "NET may also be a built folder. Ctrl-C stops it with what it knows."
        })
public final class VerifyCommand extends Subcommand {
    @Mixin
    private final NetOptions net = new NetOptions();

    @Option(
            names = {"-n", "--ranks"},
            paramLabel = "RANKS",
            description = "How many ranks (default 1).")
    private String ranks = "1";

    @Option(
            names = "--devices",
            paramLabel = "WHICH",
            description = "The OpenCL devices: none, all, or numbers (default: none, unless the net needs one).")
    private @Nullable String devices;

    @Option(names = "--full", description = "Turns the reduction off: exact counts and bounds, and shortest witnesses.")
    private boolean full;

    @Option(names = "--witness", paramLabel = "FILE", description = "Saves the shortest witness as a control sequence.")
    private @Nullable Path witness;

    @Option(names = "--json", description = "Prints the verdict as one JSON object.")
    private boolean json;

    @Option(
            names = "--progress",
            description = "Prints a line of progress every second, also where there is no terminal.")
    private boolean progress;

    @Option(names = "--stats", description = "Also measures the memory that the search has taken.")
    private boolean stats;

    @Mixin
    private final SearchLimits limits = new SearchLimits();

    @Mixin
    private final EffectsOption effects = new EffectsOption();

    @Mixin
    private final ForceOption force = new ForceOption();

    @Override
    public Integer call() throws IOException, InterruptedException {
        RunOptions options = net.with(List.of("-n", ranks));
        int rankCount = Objects.requireNonNull(options.ranks());
        if (rankCount > Verifier.MOST_RANKS) {
            throw new BadInputException("verify takes at most " + Verifier.MOST_RANKS + " ranks, not " + rankCount);
        }
        force.check(witness, OutputKind.SEQUENCE);
        Limits chosen = limits.limits();
        Optional<Program> loaded = new BuiltFolder(net.path()).exists()
                ? Optional.of(new Program(new BuiltFolder(net.path()).jars(), null))
                : NetOptions.compile(NetFile.read(net.path()), terminal);
        if (loaded.isEmpty()) {
            return Outcome.BAD_INPUT;
        }
        Program program = loaded.get();
        DeviceChoice choice =
                RankDevices.onlyIfNeeded(program.description(), devices == null ? null : new DeviceChoice(devices));
        RankDevices.requireWorkers(program.description(), choice);
        Map<String, Object> arguments = options.settings().arguments(program.description());
        Verifier.Subject subject = new Verifier.Subject(
                program,
                NetStructure.of(Resolution.of(program.description())),
                arguments,
                options.workers(),
                IntStream.range(0, rankCount)
                        .mapToObj(rank -> RankDevices.openAhead(program, arguments, choice, rank, rankCount))
                        .toList());
        Verifier verifier = new Verifier(subject, chosen, limits.cores());
        effects.confine(terminal, verifier::refuse).ifPresent(verifier::confineTo);
        return verify(verifier, subject, options.parameters());
    }

    /** The streams stay silent afterwards, since code that never returns may go on printing. */
    private int verify(Verifier verifier, Verifier.Subject subject, Map<String, String> values)
            throws InterruptedException {
        System.setIn(StandardStreams.noInput());
        PrintStream silent = StandardStreams.output(OutputStream.nullOutputStream());
        PrintStream err = System.err;
        System.setOut(silent);
        System.setErr(silent);
        Thread.currentThread().setUncaughtExceptionHandler((_, thrown) -> thrown.printStackTrace(err));
        try (GracefulExit exit = new GracefulExit(verifier::exiting)) {
            long before = stats ? verifier.liveBytes() : 0;
            long begun = System.nanoTime();
            Verdict verdict;
            try (ProgressPrinter printer =
                    new ProgressPrinter(terminal, progress, () -> state(verifier.progress(), begun))) {
                verifier.onSuspectedGrowth(growth -> printer.print(
                        true,
                        "note: "
                                + VerdictReport.sentence(
                                        growth, subject.devices().size()) + " That may end, so the search goes on.\n"));
                verdict = verifier.run(!full);
            }
            double seconds = (System.nanoTime() - begun) / 1e9;
            VerdictReport report = new VerdictReport(
                    subject,
                    verdict,
                    !full && subject.devices().stream().allMatch(List::isEmpty),
                    seconds,
                    stats ? verifier.liveBytes() - before : -1);
            return exit.is(conclude(report, values));
        }
    }

    private static String state(Verifier.Progress progress, long begun) {
        Growth growth = progress.growth();
        return String.format(
                Locale.ROOT,
                "verifying: %,d states, depth %,d, %d s%s",
                progress.states(),
                progress.depth(),
                TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - begun),
                growth == null ? "" : "; " + growth.place() + " keeps growing");
    }

    private int conclude(VerdictReport report, Map<String, String> values) {
        List<Finding> findings = report.verdict().findings();
        try {
            terminal.print(true, report.problems());
            if (witness != null && !findings.isEmpty()) {
                Sequence.write(
                        witness,
                        report.ranks(),
                        report.subject().workers(),
                        values,
                        findings.getFirst().witness().stream());
            }
            if (json) {
                Json.print(terminal, report::writeTo);
            } else {
                terminal.print(false, report.text(witness));
            }
        } catch (IOException | FileException e) {
            return Problems.refuse(e, terminal);
        }
        return !findings.isEmpty()
                ? Outcome.FINDING
                : report.verdict().isComplete() ? Outcome.DONE : Outcome.NO_VERDICT;
    }
}
