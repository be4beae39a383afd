package org.jeton.runtime.embed;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.control.Control;
import org.jeton.runtime.control.RankProvider;
import org.jeton.runtime.control.StepCodes;
import org.jeton.runtime.control.SteppedRank;
import org.jeton.runtime.device.DeviceChoice;
import org.jeton.runtime.engine.Rank;
import org.jeton.runtime.engine.RankTokens;
import org.jeton.runtime.engine.SingleThreadDriver;
import org.jeton.runtime.local.LocalRanks;
import org.jeton.runtime.local.ProcessWatch;
import org.jeton.runtime.local.RunWatch;
import org.jeton.runtime.options.BackEnd;
import org.jeton.runtime.options.CheckpointOptions;
import org.jeton.runtime.options.NetSettings;
import org.jeton.runtime.options.RunOptions;
import org.jeton.runtime.options.WatchOptions;
import org.jeton.runtime.program.Description;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.state.MovedTransitions;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.state.SequenceText;
import org.jeton.runtime.state.Step;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.terminal.Terminal;
import org.jeton.runtime.transport.MemoryTransport;
import org.jspecify.annotations.Nullable;

/** Runs a program inside an application's JVM. */
final class Embedding {
    private final Program program;
    private final NetSettings settings;
    private final int size;
    private final Map<Integer, Rank> ranks = new ConcurrentSkipListMap<>();

    Embedding(Program program, NetSettings settings) {
        this.program = program;
        this.settings = settings.requireOneJvm();
        size = settings.ranks();
    }

    /** Runs to the end, with a thread for each worker. {@code prepare} gets each rank before its first step. */
    Outcome run(Consumer<Rank> prepare) throws InterruptedException {
        return run(DeviceChoice.ALL, null, ProcessWatch.NONE, prepare);
    }

    /** The same with a trace. What writes that comes from the built folder, since an application has only the core. */
    Outcome trace(Path file, Path monitoringJar, Consumer<Rank> prepare) throws IOException, InterruptedException {
        RunOptions options = new RunOptions(
                size,
                settings.workers(),
                BackEnd.THREADS,
                settings.parameters(),
                null,
                null,
                new WatchOptions(file, false, false, null, false, false, List.of()),
                CheckpointOptions.NONE,
                null,
                false,
                false,
                List.of(),
                List.of());
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {monitoringJar.toUri().toURL()}, Embedding.class.getClassLoader())) {
            // The caller reports the outcome.
            RunWatch watch = ServiceLoader.load(RunWatch.Provider.class, loader)
                    .findFirst()
                    .orElseThrow(() -> new NoSuchFileException(monitoringJar.toString()))
                    .prepare(program, options, Terminal.of(System.out, OutputStream.nullOutputStream()));
            Outcome outcome = Outcome.cutShort(() -> "");
            ProcessWatch here = watch.beginHere(
                    BackEnd.THREADS,
                    Collections.nCopies(size, InetAddress.getLoopbackAddress().getHostAddress()));
            try {
                outcome = run(DeviceChoice.ALL, null, here, prepare);
            } finally {
                watch.end(outcome);
            }
            return outcome;
        }
    }

    /** Takes a sequence's steps, and no others. The name is for messages. */
    Outcome play(SequenceText sequence, String name, Consumer<Rank> prepare) throws InterruptedException {
        int devices = sequence.steps().stream()
                .mapToInt(step -> step.worker() - Step.DEVICE + 1)
                .reduce(0, Math::max);
        SingleThreadDriver driver = (all, serving) -> {
            Description net = program.description();
            Control control = Control.of(new RankProvider() {
                @Override
                public Control.Subject subject() {
                    return new Control.Subject(
                            net.name(),
                            net.fileName(),
                            net.text(),
                            net.used(),
                            size,
                            settings.workers(),
                            net.outline(),
                            false);
                }

                @Override
                public List<SteppedRank> ranks() {
                    return all.stream().<SteppedRank>map(Rank::stepByHand).toList();
                }

                @Override
                public void enter(int rank) {
                    serving.accept(rank, all.get(rank).workers().getFirst());
                }
            });
            control.begin(false);
            Control.Progress progress = control.play(
                    MovedTransitions.follow(
                                    sequence.steps(),
                                    net.outline().transitions().stream()
                                            .map(Outline.Transition::name)
                                            .toList())
                            .stream()
                            .mapToLong(new StepCodes(net.outline())::encode)
                            .toArray(),
                    new long[0],
                    false);
            if (progress.stop() != Control.Stop.DONE) {
                throw new BadInputException(name + ":" + sequence.lines().get(progress.done()) + ": '"
                        + sequence.steps().get(progress.done()) + "' cannot be taken: " + progress.message());
            }
            return Optional.empty();
        };
        return run(devices == 0 ? DeviceChoice.NONE : DeviceChoice.each(devices), driver, ProcessWatch.NONE, prepare);
    }

    private Outcome run(
            DeviceChoice devices, @Nullable SingleThreadDriver driver, ProcessWatch watch, Consumer<Rank> prepare)
            throws InterruptedException {
        return new LocalRanks(
                        program,
                        settings.on(devices),
                        MemoryTransport.connect(size),
                        size,
                        Terminal.of(System.out, System.err),
                        watch)
                .runEmbedded(driver, prepare.andThen(rank -> ranks.put(rank.rank(), rank)));
    }

    /** After the end: by rank and place, the tokens. */
    List<List<List<Object>>> tokens() {
        return ranks.values().stream().map(RankTokens::of).toList();
    }
}
