package org.jeton.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jeton.generator.NetFile;
import org.jeton.runtime.state.NetState;
import org.jeton.tracelog.Progress;
import org.jeton.tracelog.Trace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Clocks and generators give in a replay what they gave in the run, and nothing faithful raises an alarm. */
class ExactReplayTest extends ReplayCase {
    private static final Path RESOURCES = Path.of("src/test/resources");

    private static final String DICE = """
            net Dice;
            java { static final long BEGUN = System.nanoTime(); }
            place rolls: String = ["" + System.nanoTime() + Math.random()] @ all;
            transition roll {
                in rolls: before;
                guard before.length() < 400 && System.nanoTime() > BEGUN;
                code { String now = before + " " + (System.nanoTime() - BEGUN) + Math.random() + UUID.randomUUID(); }
                out rolls: now;
            }
            transition stop { in rolls: all; guard all.length() >= 400; code { System.out.println(all); } quit; }
            """;

    private static List<String> sorted(Output output) {
        return output.out().lines().sorted().toList();
    }

    @ParameterizedTest
    @CsvSource({"threads, 1, --", "threads, 3, --trace-all", "sequential, 2, --", "mpj, 2, --trace-all", "mpi, 1, --"})
    void repeatsEveryClockAndGenerator(String backEnd, int workers, String labels) throws Exception {
        record(Files.readString(RESOURCES.resolve("chance.jeton")), "-n", 2, "-t", workers, "--on", backEnd, labels);
        assertThat(replay()).isEmpty();
        assertThat(sorted(replayed)).hasSize(24).doesNotHaveDuplicates().isEqualTo(sorted(real));
    }

    @Test
    void theNumbersAreStillRandomAndTheTraceStaysSmall() throws Exception {
        String text = """
                net Many;
                place rounds: int = [0] @ all;
                transition draw {
                    in rounds: n;
                    guard n < 2;
                    code {
                        Random seeded = new Random();
                        seeded.setSeed(7);
                        double sum = 0;
                        for (int i = 0; i < 5_000_000; i++) {
                            sum += Math.random() + java.util.concurrent.ThreadLocalRandom.current().nextDouble();
                        }
                        for (long until = System.currentTimeMillis() + 30; System.currentTimeMillis() < until; ) {}
                        UUID id = UUID.randomUUID();
                        System.out.println(sum / 1e7 + " " + seeded.nextInt() + " " + id.version() + id.variant());
                    }
                    out rounds: n + 1;
                }
                quit when idle;
                """;
        record(text, "-n", 2);
        List<String> first = sorted(real);
        record(text, "-n", 2);
        assertThat(sorted(real))
                .hasSize(4)
                .doesNotHaveDuplicates()
                .doesNotContainAnyElementsOf(first)
                .allMatch(line -> line.matches("0\\.(499|500)\\d+ " + new java.util.Random(7).nextInt() + " 42"));
        assertThat(Files.size(trace())).isLessThan(50_000);
        assertThat(replay()).isEmpty();
        assertThat(sorted(replayed)).isEqualTo(sorted(real));
    }

    @Test
    void anEditedNetMayPrintMoreAndStillGetsTheSameReadings() throws Exception {
        record(DICE);
        String edited = DICE.replace("code { String now", "code { System.out.println(\"rolling\"); String now")
                .replace("place rolls", "place added: int;\nplace rolls");
        assertThat(replay(setup -> setup.withFile(new NetFile(net(), edited)))).isEmpty();
        assertThat(replayed.out()).startsWith("rolling\n").endsWith(real.out());
        assertThat(replayed.err()).contains("only the numbers of tokens");
    }

    @Test
    void aReplayGoesBackAndOnInTheSimulator() throws Exception {
        record(DICE);
        try (Trace trace = Trace.open(trace(), Progress.NONE);
                Session session = Replay.open(trace, Replay.setupOf(trace), replayed, _ -> {})) {
            assertThat(session.forwardTo(trace.steps() - 1).message()).isEmpty();
            assertThat(session.goTo(3).message()).isEmpty();
            session.run(100, Breakpoints.NONE);
            assertThat(session.branches()).isEmpty();
        }
        assertThat(replayed.out()).isEqualTo(real.out().repeat(2));
        assertThat(replayed.err()).isEmpty();
    }

    @Test
    void goingBackInTheSimulatorGivesTheSameDrawsAndTimes() throws Exception {
        SimulationSetup setup = new SimulationSetup(new NetFile(net(), DICE), 2, 1, Map.of());
        try (Session session = Session.simulate(setup, 1, replayed, _ -> {})) {
            Sequence steps = Sequence.parse("", "0 fire roll\n1 fire roll\n0 fire roll\n");
            session.take(steps.steps());
            NetState before = session.state(NetState.Detail.ALL);
            assertThat(before.places().stream().map(NetState.Queue::tokens)).doesNotHaveDuplicates();
            session.goTo(2);
            session.take(steps.steps().subList(2, 6));
            assertThat(session.state(NetState.Detail.ALL)).isEqualTo(before);

            // A condition needs another process.
            session.run(4, new Breakpoints(Set.of(), Set.of(), List.of("rolls.size() > 9")));
            session.goTo(6);
            assertThat(session.state(NetState.Detail.ALL)).isEqualTo(before);
        }
        assertThat(replayed.err()).isEmpty();
    }

    @Test
    void aFailureByChanceHappensAgain() throws Exception {
        assertThat(tryToRecord("""
                        net Rare;
                        place p: int = [0];
                        transition t {
                            inout p: n;
                            code { if (Math.random() < 0.01) throw new Exception("at " + System.nanoTime()); }
                        }
                        """)).isEqualTo(1);
        assertThat(replay()).contains("has failed", real.err().replaceFirst("(?s).*(at \\d+).*", "$1"));
    }

    @Test
    void otherThreadsRaiseNoAlarm() throws Exception {
        record("""
                net Threads;
                import java.util.concurrent.*;
                place go: int = [1, 2];
                place pending: CompletableFuture<Integer>;
                place naps: int = [0];
                transition spread {
                    in go: n;
                    code { java.util.stream.IntStream.range(0, 300).parallel().forEach(System.out::println);
                           Thread.ofPlatform().start(() -> System.out.println(n)).join(); }
                    out pending: CompletableFuture.supplyAsync(() -> n, CompletableFuture.delayedExecutor(200, TimeUnit.MILLISECONDS));
                }
                /** Only the run waits, so the replay finds the futures unripe. */
                transition nap {
                    in naps: n;
                    test pending: size == 2;
                    read pending: [bulk] all;
                    guard loud(n);
                    code { if (ProcessHandle.current().pid() == RUN) all.forEach(CompletableFuture::join); }
                }
                transition answer { priority 1; test naps: size == 0; in pending: [filter(f.isDone())] f; quit; }
                java { static boolean loud(int n) { System.out.println("judging " + n); return true; } }
                param long RUN;
                """, "-pRUN=" + ProcessHandle.current().pid());
        assertThat(replay()).isEmpty();
        assertThat(replayed.err()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void theSampleOfEachVersionReplaysWhole(int version) throws Exception {
        Files.copy(
                Path.of("../../tracelog/reader/src/test/resources/org/jeton/tracelog/version-" + version + ".trace"),
                trace());
        assertThat(replay()).isEmpty();
    }

    @Test
    void anOldTraceMayRunATransitionBesideItself() throws Exception {
        Files.copy(RESOURCES.resolve("version-1-overlapping.trace"), trace());
        assertThat(replay()).isEmpty();
        assertThat(replayed.out()).isEqualTo("done\n".repeat(3));
    }

    @Test
    void anOldTraceBringsItsResourcesAndJars() throws Exception {
        Files.copy(RESOURCES.resolve("version-1-with-files.trace"), trace());
        assertThat(replay()).isEmpty();
        assertThat(replayed.out()).startsWith("from a jar, from a resource, at ");
    }
}
