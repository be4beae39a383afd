package org.jeton.runtime.embed;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.device.DeviceChoice;
import org.jeton.runtime.engine.Rank;
import org.jeton.runtime.engine.RankTokens;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.jvm.CommandLine;
import org.jeton.runtime.options.NetSettings;
import org.jeton.runtime.program.BuiltFolder;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.state.SequenceText;
import org.jeton.runtime.terminal.Outcome;

/**
 * A net that {@code jeton build} has written to a folder, with the options of a run. It is immutable: each setter gives a
 * new one. Every run loads the net anew, so runs share none of its constants and may go on side by side.
 *
 * {@snippet :
 * Marking end = BuiltNet.in(Path.of("target/jeton/words")).ranks(4).put("words", List.of("a", "b")).run();
 * List<Long> counts = end.tokens("counts", Long.class);
 * }
 */
public final class BuiltNet {
    private record ExtraTokens(String place, int rank, List<?> tokens) {}

    private record Choices(OptionalInt ranks, OptionalInt workers, Map<String, String> parameters) {
        NetSettings or(Choices defaults) {
            Map<String, String> all = new LinkedHashMap<>(defaults.parameters);
            all.putAll(parameters);
            return new NetSettings(
                    ranks.orElse(defaults.ranks.orElse(1)),
                    workers.orElse(defaults.workers.orElse(1)),
                    all,
                    DeviceChoice.ALL);
        }
    }

    private final Path folder;
    private final Choices choices;
    private final List<ExtraTokens> extras;

    private BuiltNet(Path folder, Choices choices, List<ExtraTokens> extras) {
        this.folder = folder;
        this.choices = choices;
        this.extras = extras;
    }

    /** {@return the net in a folder, on one rank of one worker} */
    public static BuiltNet in(Path folder) {
        return new BuiltNet(folder, new Choices(OptionalInt.empty(), OptionalInt.empty(), Map.of()), List.of());
    }

    /** {@return the same on so many ranks} */
    public BuiltNet ranks(int count) {
        return new BuiltNet(folder, new Choices(OptionalInt.of(count), choices.workers, choices.parameters), extras);
    }

    /** {@return the same with so many workers on each rank} */
    public BuiltNet workers(int count) {
        return new BuiltNet(folder, new Choices(choices.ranks, OptionalInt.of(count), choices.parameters), extras);
    }

    /** {@return the same with a value for a parameter} It is a number, a boolean or a string, as the parameter is. */
    public BuiltNet parameter(String name, Object value) {
        Map<String, String> more = new LinkedHashMap<>(choices.parameters);
        more.put(name, String.valueOf(value));
        return new BuiltNet(folder, new Choices(choices.ranks, choices.workers, more), extras);
    }

    /** {@return the same with more tokens in a place on rank 0} They follow its initial ones, and are not copied. */
    public BuiltNet put(String place, Collection<?> tokens) {
        return put(place, 0, tokens);
    }

    /** {@return the same with more tokens in a place on a rank} */
    public BuiltNet put(String place, int rank, Collection<?> tokens) {
        return new BuiltNet(
                folder,
                choices,
                Stream.concat(extras.stream(), Stream.of(new ExtraTokens(place, rank, List.copyOf(tokens))))
                        .toList());
    }

    /**
     * Runs the net to its end, with a thread of this JVM for each worker.
     *
     * @throws NetException if it cannot start, fails, or ends in a deadlock
     * @throws InterruptedException if this thread is interrupted; the workers then end after their present firings
     */
    public Marking run() throws InterruptedException {
        return execute(choices, Embedding::run);
    }

    /**
     * As {@link #run}, and records the run as {@code --trace} does. A run that fails leaves its trace too. A replay cannot execute the
     * net again if tokens were {@link #put}.
     */
    public Marking trace(Path file) throws InterruptedException {
        return execute(
                choices,
                (embedding, prepare) -> embedding.trace(file, folder.resolve("lib/jeton-monitoring.jar"), prepare));
    }

    /**
     * Explores every interleaving, as {@code jeton verify} does, in a process of the installation that has built the net.
     *
     * @param witness gets the shortest way to a finding as a control sequence, which {@link #play} takes
     * @return the verdict in words
     * @throws NetException if something is found, the search is not complete, or tokens were {@link #put}
     */
    public String verify(Path witness) throws InterruptedException {
        if (!extras.isEmpty()) {
            throw refusal("error: the verifier starts from the net's own initial tokens, so none can be put");
        }
        try {
            NetSettings all = choices.or(choices);
            List<String> words = new ArrayList<>(List.of(
                    new BuiltFolder(folder).launcher(),
                    "verify",
                    "--ranks=" + all.ranks(),
                    "--threads=" + all.workers(),
                    "--witness=" + witness));
            all.parameters().forEach((name, value) -> words.add("--param=" + name + "=" + value));
            words.add(folder.toAbsolutePath().toString());
            CommandLine.Result verdict = CommandLine.run(new ProcessBuilder(words).redirectErrorStream(true));
            return switch (verdict.code()) {
                case Outcome.DONE -> verdict.output();
                case Outcome.FINDING -> throw new NetException(NetException.Kind.DEADLOCK, verdict.output());
                case Outcome.NO_VERDICT -> throw new NetException(NetException.Kind.NO_VERDICT, verdict.output());
                default -> throw refusal(verdict.output());
            };
        } catch (IOException | BadInputException e) {
            throw refusal("error: " + e.getMessage());
        }
    }

    /**
     * Takes the steps of a control sequence, and no others. Its ranks, workers and parameters count unless they were set here.
     *
     * @throws NetException if a line is wrong, a step is not enabled, or the net's code fails
     */
    public Marking play(Path sequence) throws InterruptedException {
        SequenceText steps;
        try {
            steps = SequenceText.read(sequence);
        } catch (IOException e) {
            throw refusal("error: cannot read " + sequence + ": " + FileException.reason(e));
        } catch (BadInputException e) {
            throw refusal(String.valueOf(e.getMessage()));
        }
        Choices own = new Choices(steps.ranks(), steps.workers(), steps.parameters());
        return execute(own, (embedding, prepare) -> embedding.play(steps, sequence.toString(), prepare));
    }

    private interface Way {
        Outcome go(Embedding embedding, Consumer<Rank> prepare) throws IOException, InterruptedException;
    }

    private Marking execute(Choices defaults, Way way) throws InterruptedException {
        try {
            // Its class loader stays open, for the tokens that outlive the run.
            Program program = Program.embedded(new BuiltFolder(folder).jars());
            List<String> places = program.description().outline().places().stream()
                    .map(Outline.Place::name)
                    .toList();
            NetSettings all = choices.or(defaults);
            for (ExtraTokens extra : extras) {
                Marking.indexOf(extra.place, places);
                if (extra.rank < 0 || extra.rank >= all.ranks()) {
                    throw new BadInputException("there is no rank " + extra.rank + " to put tokens on");
                }
            }
            Embedding embedding = new Embedding(program, all);
            Outcome outcome = way.go(
                    embedding,
                    rank -> extras.stream()
                            .filter(extra -> extra.rank == rank.rank())
                            .forEach(extra -> RankTokens.add(rank, places.indexOf(extra.place), extra.tokens)));
            return switch (outcome.code()) {
                case Outcome.DONE -> new Marking(places, embedding.tokens());
                case Outcome.BAD_INPUT -> throw refusal(outcome.report());
                case Outcome.FINDING -> throw new NetException(NetException.Kind.DEADLOCK, outcome.report());
                default -> throw new NetException(NetException.Kind.FAILED, outcome.report());
            };
        } catch (IOException | BadInputException e) {
            throw refusal("error: " + e.getMessage());
        } catch (FileException e) {
            throw refusal(String.valueOf(e.getMessage()));
        }
    }

    private static NetException refusal(String report) {
        return new NetException(NetException.Kind.BAD_INPUT, report);
    }
}
