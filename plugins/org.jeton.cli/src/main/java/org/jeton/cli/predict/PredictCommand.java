package org.jeton.cli.predict;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jeton.cli.option.EffectsOption;
import org.jeton.cli.option.ForceOption;
import org.jeton.cli.option.NetOptions;
import org.jeton.cli.option.RunReader;
import org.jeton.cli.option.Subcommand;
import org.jeton.cli.print.Json;
import org.jeton.cli.print.ProgressPrinter;
import org.jeton.generator.NetFile;
import org.jeton.predictor.AppliedLesson;
import org.jeton.predictor.Costs;
import org.jeton.predictor.LearntDurations;
import org.jeton.predictor.Lesson;
import org.jeton.predictor.Network;
import org.jeton.predictor.Prediction;
import org.jeton.predictor.VirtualRun;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.file.OutputKind;
import org.jeton.runtime.options.NetSettings;
import org.jeton.runtime.options.RunOptions;
import org.jeton.runtime.program.Description;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.program.StackTraces;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.terminal.Terminal;
import org.jeton.sandbox.FileOverlay;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.Units;
import org.jeton.tracelog.statistics.Sweep;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code jeton predict}. */
@Command(
        name = "predict",
        description = {
            "Runs a net on any number of ranks in this process, under a virtual clock, and says how long it would take.",
            "A firing costs its cost expression, else the time learnt from a trace, else its measured time."
        })
public final class PredictCommand extends Subcommand {
    @Mixin
    private final NetOptions net = new NetOptions();

    @Option(
            names = {"-n", "--ranks"},
            paramLabel = "RANKS",
            description = "How many ranks (default 1). A list such as 1,2,6, or 1..64 by doubling, makes a sweep.")
    private String ranks = "1";

    @Option(
            names = "--devices",
            paramLabel = "WHICH",
            description = "The OpenCL devices (default: none, unless the net needs one).")
    private Optional<String> devices = Optional.empty();

    @Mixin
    private final NetworkOptions networkOptions = new NetworkOptions();

    @Option(names = "--learn", paramLabel = "TRACE", description = "Takes the firings' times from an earlier run.")
    private Optional<Path> earlierTrace = Optional.empty();

    @Option(
            names = "--trace",
            paramLabel = "FILE",
            description = "Records the run. In a sweep, each name gets its number of ranks.")
    private Optional<Path> trace = Optional.empty();

    @Option(names = "--trace-all", description = "Records the tokens of all places too.")
    private boolean traceAll;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Writes the table as .csv, or the chart as .svg or .png. May be repeated.")
    private List<Path> outputs = new ArrayList<>();

    @Option(
            names = "--progress",
            description = "Prints a line of progress every second, also where there is no terminal.")
    private boolean progress;

    @Option(names = "--json", description = "Prints one JSON object; all else goes to standard error.")
    private boolean json;

    @Mixin
    private final EffectsOption effects = new EffectsOption();

    private final AtomicReference<@Nullable RunException> refusal = new AtomicReference<>();

    @Mixin
    private final ForceOption force = new ForceOption();

    @Override
    public Integer call() throws IOException, InterruptedException {
        NavigableSet<Integer> counts = RankCounts.parse(ranks);
        outputs.forEach(PredictionResult::requireKnownKind);
        outputs.forEach(file -> force.check(file, OutputKind.FORECAST));
        int threads = options(trace).workers();
        Optional<Program> compiled = NetOptions.compile(NetFile.read(net.path()), terminal);
        if (compiled.isEmpty()) {
            return Outcome.BAD_INPUT;
        }
        NetSettings settings = options(trace).settings();
        settings.arguments(compiled.get().description());
        new NetSettings(counts.getLast(), threads, settings.parameters(), settings.devices()).requireOneJvm();
        Optional<Lesson> lesson = lesson();
        // A trace of several ranks has the network's warm-up in its firings, and without a trace no warm-up counts.
        Network calibrated = networkOptions.network(terminal);
        Network network = lesson.filter(Lesson::lacksPackets).isPresent() ? calibrated : calibrated.withoutWarmUp();
        boolean sweeps = counts.size() > 1;
        // A sweep would print the same results again and again.
        Terminal output = (error, bytes, offset, length) ->
                terminal.write(error || json, bytes, offset, refusal.get() == null && (error || !sweeps) ? length : 0);
        Thread waiting = Thread.currentThread();
        Optional<FileOverlay> overlay = effects.confine(terminal, refused -> {
            if (refusal.compareAndSet(null, refused)) {
                waiting.interrupt();
            }
        });
        Description description = compiled.get().description();
        Optional<Learning> learning = lesson.map(taught -> new Learning(
                taught,
                description,
                overlay.map(files -> (parameters, run) -> probe(compiled.get(), files, parameters, run))));
        SequencedMap<String, Costs.Source> sources = new LinkedHashMap<>();
        Map<Integer, AppliedLesson> applied = new HashMap<>();
        List<Sweep.Point> points = new ArrayList<>();
        for (int count : counts) {
            Optional<Path> file = trace.map(path -> sweeps ? numbered(path, count) : path);
            if (learning.isPresent()) {
                try (ProgressPrinter _ =
                        new ProgressPrinter(terminal, progress, () -> "Probing " + Units.count(count, "rank"))) {
                    applied.put(count, learning.get().fit(count, settings.parameters(), network));
                }
            }
            if (refusal.get() != null) {
                return Outcome.FAILED;
            }
            Costs costs = new Costs(
                    description.outline(), Objects.requireNonNullElse(applied.get(count), LearntDurations.NONE));
            VirtualRun run = new VirtualRun(count, network, costs);
            if (overlay.isPresent()) {
                overlay.get().clear();
            }
            Outcome outcome;
            // Each has its own constants.
            try (Program program = new Program(
                            compiled.get().classPath(), compiled.get().shownName());
                    ProgressPrinter _ = new ProgressPrinter(
                            terminal,
                            progress,
                            () -> Units.count(count, "rank") + ": " + Units.count(run.firings(), "firing") + " in "
                                    + Units.time((double) run.now()))) {
                outcome = predict(program, options(file), run, output);
            }
            if (outcome.code() != Outcome.DONE && outcome.code() != Outcome.FINDING) {
                terminal.print(true, sweeps && !json ? "That was on " + Units.count(count, "rank") + ".\n" : "");
                return outcome.code();
            }
            sources.putAll(costs.sources());
            points.add(new Sweep.Point(
                    count,
                    run.now(),
                    run.firings(),
                    outcome.code() == Outcome.FINDING,
                    file.map(path -> path.toAbsolutePath().toString()).orElse("")));
            if (sweeps && !ProgressPrinter.isInteractive() && !json) {
                terminal.print(true, "Predicted " + points.size() + " of " + counts.size() + ".\n");
            }
        }
        PredictionResult result =
                new PredictionResult(description.name(), threads, network, sources, new Sweep(points), lesson, applied);
        for (Path file : outputs) {
            result.write(file);
        }
        if (json) {
            Json.print(terminal, result::writeTo);
        } else {
            terminal.print(false, result.text());
            learning.ifPresent(taught -> terminal.print(false, taught.sentenceOnDifferences(settings.parameters())));
        }
        return points.stream().anyMatch(Sweep.Point::deadlock) ? Outcome.FINDING : Outcome.DONE;
    }

    /** A refused effect ends the run even if the net's code catches it. */
    private Outcome predict(Program program, RunOptions options, VirtualRun run, Terminal output)
            throws IOException, InterruptedException {
        try {
            Outcome outcome = Prediction.run(program, options, run, output);
            if (refusal.get() == null) {
                return outcome;
            }
        } catch (InterruptedException e) {
            if (refusal.get() == null) {
                throw e;
            }
        }
        Outcome outcome = new Outcome(
                Outcome.FAILED,
                new StackTraces(program).report("the prediction", Objects.requireNonNull(refusal.get())));
        terminal.print(true, outcome.report());
        return outcome;
    }

    private RunOptions options(Optional<Path> file) {
        List<String> words = new ArrayList<>();
        devices.ifPresent(choice -> words.addAll(List.of("--devices", choice)));
        file.ifPresent(path -> words.addAll(List.of("--trace", path.toString())));
        if (traceAll) {
            words.add("--trace-all");
        }
        return net.with(words);
    }

    private Optional<Lesson> lesson() throws IOException {
        if (earlierTrace.isEmpty()) {
            return Optional.empty();
        }
        try (Run run = new RunReader().open(terminal, earlierTrace.get())) {
            return Optional.of(new Lesson(run));
        }
    }

    /** What goes wrong here goes wrong again in the prediction itself, or is of no concern to it. */
    private boolean probe(Program compiled, FileOverlay files, Map<String, String> parameters, VirtualRun run)
            throws IOException, InterruptedException {
        files.clear();
        RunOptions plain = options(Optional.empty());
        try (Program program = new Program(compiled.classPath(), compiled.shownName())) {
            return predict(program, plain.with(plain.ranks(), parameters, plain.checkpoints()), run, (_, _, _, _) -> {})
                            .code()
                    == Outcome.DONE;
        } catch (BadInputException _) {
            return false;
        }
    }

    private static Path numbered(Path file, int count) {
        return file.resolveSibling(
                String.valueOf(file.getFileName()).replaceFirst("(?s)(\\.[^.]*)?$", "-" + count + "$1"));
    }
}
