package org.jeton.cli.debug;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jeton.cli.option.EffectsOption;
import org.jeton.cli.option.Subcommand;
import org.jeton.generator.NetFile;
import org.jeton.language.text.JavaWords;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.checkpoint.Checkpoint;
import org.jeton.runtime.checkpoint.CheckpointFolder;
import org.jeton.runtime.checkpoint.Manifest;
import org.jeton.runtime.device.DeviceChoice;
import org.jeton.runtime.options.RunOptions;
import org.jeton.runtime.terminal.Interrupts;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.simulator.Sequence;
import org.jeton.simulator.Session;
import org.jeton.simulator.SimulationSetup;
import org.jeton.simulator.StepResult;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jeton sim}. */
@Command(
        name = "sim",
        description = {
            "Steps a net in the simulator.",
            "With --sequence it plays that file and prints the state; else it reads these from standard input:",
            "",
            SimulatorPrompt.HELP
        })
public final class SimCommand extends Subcommand {
    @Parameters(paramLabel = "NET", arity = "0..1", description = "The .jeton file (default: the checkpoint's).")
    private @Nullable Path net;

    @Option(
            names = "--from",
            paramLabel = "DIR",
            description = "Starts from the newest whole checkpoint there, with its ranks and parameters.")
    private @Nullable Path from;

    @Option(
            names = {"-n", "--ranks"},
            paramLabel = "RANKS",
            description = "How many ranks (default: the sequence's, or 1).")
    private @Nullable Integer ranks;

    @Option(
            names = {"-t", "--threads"},
            paramLabel = "WORKERS",
            description = "How many workers each has.")
    private @Nullable Integer workers;

    @Option(
            names = {"-p", "--param"},
            paramLabel = "NAME=VALUE",
            description = "Sets a parameter.")
    private List<String> parameters = new ArrayList<>();

    @Option(names = "--sequence", paramLabel = "FILE", description = "A control sequence to play.")
    private @Nullable Path sequenceFile;

    @Option(names = "--continue", description = "After the sequence, goes on from standard input.")
    private boolean goesOn;

    @Option(names = "--unfinished", description = "Leaves out the places and transitions that have errors.")
    private boolean unfinished;

    @Option(names = "--seed", paramLabel = "NUMBER", description = "Decides the choices of run (default 1).")
    private long seed = 1;

    @Option(
            names = "--devices",
            paramLabel = "WHICH",
            description =
                    "The OpenCL devices: none, all, or numbers (default: none, unless the net or the sequence needs one).")
    private @Nullable String devices;

    @Mixin
    private final EffectsOption effects = new EffectsOption();

    @Mixin
    private final DebuggerOption debugger = new DebuggerOption();

    @Mixin
    private final SteppingOutput stepping = new SteppingOutput(() -> terminal);

    @Override
    public Integer call() throws IOException, InterruptedException {
        Sequence sequence = sequenceFile == null ? Sequence.parse("", "") : Sequence.read(sequenceFile);
        Checkpoint checkpoint = from == null
                ? null
                : new CheckpointFolder(from)
                        .newestWhole(damage -> stepping.output().print(true, "warning: " + damage + "\n"));
        Optional<Manifest> saved = checkpoint == null ? Optional.empty() : checkpoint.manifest();
        NetFile file = NetFile.read(
                net != null
                        ? net
                        : saved.map(manifest -> Objects.requireNonNull(checkpoint)
                                        .path()
                                        .resolveSibling(manifest.net())
                                        .normalize())
                                .filter(Files::isRegularFile)
                                .orElseThrow(
                                        () -> new BadInputException("which net? Usage: jeton sim NET [OPTION...]")));
        Map<String, String> values = new LinkedHashMap<>(sequence.parameters());
        Set<String> words = JavaWords.all(file.text());
        for (String name : sequence.parameters().keySet()) {
            if (!words.contains(name)) {
                values.remove(name);
                stepping.output().print(true, sequenceFile + ": warning: the net has no parameter " + name + "\n");
            }
        }
        values.putAll(RunOptions.parse(parameters.stream()
                        .flatMap(assignment -> Stream.of("-p", assignment))
                        .toList())
                .parameters());
        SimulationSetup setup = new SimulationSetup(
                        file,
                        ranks != null
                                ? ranks
                                : saved.map(Manifest::ranks)
                                        .orElse(sequence.ranks().orElse(1)),
                        workers != null
                                ? workers
                                : sequence.workers()
                                        .orElse(saved.map(Manifest::workers).orElse(1)),
                        values)
                .on(devices == null ? null : new DeviceChoice(devices))
                .withDevices(sequence.devices());
        try (Session session = Session.simulate(
                debugger.applyTo((checkpoint == null ? setup : setup.from(checkpoint.path()))
                        .leavingOutErrors(unfinished)
                        .allowingEffects(effects.areAllowed())),
                seed,
                stepping.output(),
                Interrupts::onControlC)) {
            session.leftOut().forEach(sentence -> stepping.output().print(true, "warning: " + sentence + "\n"));
            StepResult result = sequence.playOn(session, String.valueOf(sequenceFile));
            if (sequenceFile != null && !goesOn) {
                return stepping.conclude(session, result, Outcome.BAD_INPUT, _ -> {});
            }
            return stepping.converse(session, result, Outcome.BAD_INPUT, _ -> {});
        }
    }
}
