package org.jeton.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jeton.generator.FileException;
import org.jeton.generator.NetFile;
import org.jeton.generator.NetRunner;
import org.jeton.generator.ProgramCache;
import org.jeton.language.NetParser;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.device.DeviceChoice;
import org.jeton.runtime.launch.Outcome;
import org.jeton.runtime.launch.RankDevices;
import org.jeton.runtime.launch.RunOptions;
import org.jeton.runtime.launch.Terminal;
import org.jeton.runtime.program.Program;
import org.jeton.simulator.Sequence;
import org.jeton.verifier.Finding;
import org.jeton.verifier.Limits;
import org.jeton.verifier.Verdict;
import org.jeton.verifier.Verifier;
import org.jeton.verifier.step.Structure;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jeton verify}. */
@Command(
        name = "verify",
        description = {
            "Explores every interleaving of a net, for deadlocks, broken invariants and runs that fail.",
            "Ctrl-C stops it with what it knows."
        })
final class VerifyCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "NET", description = "The .jeton file.")
    private Path net = Path.of("");

    @Option(
            names = {"-n", "--ranks"},
            paramLabel = "RANKS",
            description = "How many ranks (default 1).")
    private String ranks = "1";

    @Option(
            names = {"-t", "--threads"},
            paramLabel = "WORKERS",
            description = "How many workers each has (default 1).")
    private String workers = "1";

    @Option(
            names = {"-p", "--param"},
            paramLabel = "NAME=VALUE",
            description = "Sets a parameter.")
    private List<String> parameters = new ArrayList<>();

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

    VerifyCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(List.of("-n", ranks, "-t", workers));
        parameters.forEach(assignment -> words.addAll(List.of("-p", assignment)));
        RunOptions options = RunOptions.parse(words);
        int rankCount = Objects.requireNonNull(options.ranks());
        if (rankCount > Verifier.MOST_RANKS) {
            throw new BadInputException("verify takes at most " + Verifier.MOST_RANKS + " ranks, not " + rankCount);
        }
        Limits chosen = limits.limits();
        NetFile file = NetFile.read(net);
        Optional<Program> loaded = NetRunner.load(
                file, ProgramCache.home().resolve("programs"), report -> terminal.print(true, report.text()));
        if (loaded.isEmpty()) {
            return Outcome.BAD_INPUT;
        }
        Program program = loaded.get();
        DeviceChoice choice = devices != null
                ? new DeviceChoice(devices)
                : program.description().deviceOnly().isEmpty() ? DeviceChoice.NONE : DeviceChoice.ALL;
        RankDevices.requireWorkers(program.description(), choice);
        Verifier.Subject subject = new Verifier.Subject(
                program,
                Structure.of(Objects.requireNonNull(NetParser.parse(file.text()).net())),
                options.arguments(program.description()),
                options.workers(),
                IntStream.range(0, rankCount)
                        .mapToObj(rank -> RankDevices.open(program, choice, rank, rankCount, false))
                        .toList());
        return verify(new Verifier(subject, chosen, limits.cores()), subject, options.parameters());
    }

    /** The streams stay silent afterwards, since code that never returns may go on printing. */
    private int verify(Verifier verifier, Verifier.Subject subject, Map<String, String> values)
            throws InterruptedException {
        System.setIn(InputStream.nullInputStream());
        PrintStream silent = new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
        PrintStream err = System.err;
        System.setOut(silent);
        System.setErr(silent);
        Thread.currentThread().setUncaughtExceptionHandler((_, thrown) -> thrown.printStackTrace(err));
        try (LastWord lastWord = new LastWord(verifier::exiting)) {
            long before = stats ? verifier.liveBytes() : 0;
            long begun = System.nanoTime();
            Verdict verdict;
            try (SearchMeter _ = new SearchMeter(terminal, verifier, progress)) {
                verdict = verifier.run(!full);
            }
            double seconds = (System.nanoTime() - begun) / 1e9;
            VerdictReport report =
                    new VerdictReport(subject, verdict, !full, seconds, stats ? verifier.liveBytes() - before : -1);
            return lastWord.is(conclude(report, values));
        }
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
            return Main.refuse(e, terminal);
        }
        return !findings.isEmpty()
                ? Outcome.FINDING
                : report.verdict().isComplete() ? Outcome.DONE : Outcome.NO_VERDICT;
    }
}
