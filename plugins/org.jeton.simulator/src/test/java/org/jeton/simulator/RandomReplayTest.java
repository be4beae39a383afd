package org.jeton.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.jeton.generator.semantics.RandomNet;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.state.Step;
import org.jeton.tracelog.Progress;
import org.jeton.tracelog.Trace;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** For a longer run on other nets, set the system properties {@code replay.nets} and {@code replay.seed}. */
class RandomReplayTest {
    /** What the random nets lack: a collective with packets in its wake, labels, and a quit while others are busy. */
    private static final String MORE = """
            param boolean QUITS;
            place turns: int = [1, 2] @ all;
            place sums: int;
            place echoes: int;
            transition meet {
                priority 1;
                in turns: turn;
                code { System.out.println(ctx.rank() + " meet " + turn); }
                out sums: [allreduce(Integer::sum)] turn + ctx.rank();
                out echoes: turn @ (ctx.rank() + 1) % ctx.size();
            }
            transition stop { priority 3; in echoes: [search] 2; guard QUITS; quit; }
            trace meet { iteration = turn; end twice = 2.0 * turn; }
            """;

    static LongStream seeds() {
        return new Random(Long.getLong("replay.seed", 11)).longs(Integer.getInteger("replay.nets", 3));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aReplayReproducesTheStateAndTheOutput(long seed, @TempDir Path folder) throws Exception {
        Random random = new Random(seed);
        RandomNet net = new RandomNet(seed);
        Path file = Files.writeString(folder.resolve("random.jeton"), net.text() + MORE);
        Path traceFile = folder.resolve("run.trace");
        int turn = random.nextInt(6);
        for (String backEnd : List.of("threads", "threads", "threads", "sequential", "sequential", "mpj", "mpi")) {
            int ranks = 2 + random.nextInt(2);
            int workers = 1 + turn++ % 3;
            boolean all = random.nextInt(4) > 0;
            Output real = new Output();
            assertThat(real.run(
                            file,
                            "-n",
                            ranks,
                            "-t",
                            workers,
                            "--on",
                            backEnd,
                            "-pMARKING=" + net.marking(ranks, random),
                            "-pQUITS=" + (turn % 2 == 0),
                            "--trace",
                            traceFile,
                            all ? "--trace-all" : "--"))
                    .as(real.err())
                    .isZero();
            Output replayed = new Output();
            try (Trace trace = Trace.open(traceFile, Progress.NONE);
                    Session session = Replay.open(trace, Replay.setupOf(trace), replayed, _ -> {})) {
                assertThat(trace.ending().cut()).isFalse();
                for (long step : List.of(random.nextLong(trace.steps()), trace.steps())) {
                    assertThat(session.forwardTo(step).message())
                            .as("%s -n %d -t %d", backEnd, ranks, workers)
                            .isEmpty();
                    assertThat(summary(session.state(NetState.Detail.ALL), all))
                            .isEqualTo(summary(trace.stateAt(step, NetState.Detail.ALL), all));
                }
                // A trace leaves every quit but the earliest unfinished.
                assertThat(session.state().enabled())
                        .noneMatch(step -> !trace.stateAt(trace.steps(), NetState.Detail.GLANCE)
                                        .quit()
                                || step.kind() == Step.Kind.START);
            }
            assertThat(byRank(replayed.out(), workers)).isNotEmpty().isEqualTo(byRank(real.out(), workers));
        }
    }

    /** What both know. A trace has the tokens of a sorted place in the order of their arrival. */
    private static List<Object> summary(NetState state, boolean withTexts) {
        return List.of(
                state.places().stream()
                        .map(queue -> List.of(
                                queue.place(),
                                queue.rank(),
                                queue.size(),
                                withTexts ? queue.tokens().stream().sorted().toList() : ""))
                        .toList(),
                state.running().stream()
                        .map(firing -> Step.start(firing.rank(), firing.worker(), firing.transition()))
                        .toList(),
                state.packets().stream()
                        .collect(Collectors.groupingBy(
                                packets -> List.of(packets.from(), packets.to(), packets.transition(), packets.place()),
                                Collectors.summingLong(NetState.Packets::size))),
                state.quit());
    }

    /** Only the lines of a rank with one worker have an order. */
    private static Map<Character, List<String>> byRank(String output, int workers) {
        return (workers == 1 ? output.lines() : output.lines().sorted())
                .collect(Collectors.groupingBy(line -> line.charAt(0)));
    }
}
