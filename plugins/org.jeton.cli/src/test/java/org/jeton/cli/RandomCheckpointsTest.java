package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random nets, stopped at random moments and resumed on other back ends, print what their unbroken runs print. */
class RandomCheckpointsTest {
    private static final List<String> BACK_ENDS = List.of("threads", "mpi", "sequential", "mpj");

    /** Each takes the rank's array {@code x}, and leaves a token of its type in {@code got}. */
    private record Exchange(String type, String lines, String next) {}

    private static final List<Exchange> EXCHANGES = List.of(
            new Exchange("long[]", "out got#: x @ (ctx.rank() + 1) % ctx.size();", "y"),
            new Exchange(
                    "long[]",
                    "out got#: [allreduce((a, b) -> { for (int i = 0; i < a.length; i++) a[i] += 3 * b[i]; return a; })] x;",
                    "y"),
            new Exchange("long[]", "within pair; out got#: [allreduce((a, b) -> mix(a, b[0] + ctx.size()))] x;", "y"),
            new Exchange("long[]", "out got#: [bcast(1)] x;", "y"),
            new Exchange("List<long[]>", "out got#: [allgather] x;", "mix(y.get(0), y.getLast()[0])"),
            new Exchange(
                    "List<long[]>",
                    "out got#: [alltoall] range(0, ctx.size()).stream().map(r -> mix(x, r)).toList();",
                    "mix(y.get(1), y.get(0)[0])"));

    @TempDir
    Path folder;

    private static String net(Random random) {
        StringBuilder net = new StringBuilder("""
            net N;
            group pair = ctx.rank() / 2;
            java {
                static final Random DICE = new Random(%d);
                static int firings;
                static long[] mix(long[] x, long more) { return Arrays.stream(x).map(v -> v * 31 + more).toArray(); }
            }
            place at0: long[] = [mix(new long[%d], ctx.rank())] @ all;
            place rounds: int = [0] @ all;
            quit when idle;
            """.formatted(random.nextInt(), random.nextBoolean() ? 2 : 700));
        int stages = 4;
        for (int stage = 0; stage < stages; stage++) {
            Exchange exchange = EXCHANGES.get(random.nextInt(EXCHANGES.size()));
            net.append("""
                place got#: %s;
                place sent#: boolean;
                place at%d: long[];
                transition give# {
                    in at#: x;
                    code { x[0] += DICE.nextInt(); System.out.println(ctx.rank() + " " + firings++ + " " + Arrays.hashCode(x)); }
                    %s
                    out sent#: true;
                }
                transition take# { in sent#: _; in got#: y; code { Thread.sleep(ctx.rank() == %d ? 12 : 0); } out at%d: %s; }
                """.formatted(
                            exchange.type(), stage + 1, exchange.lines(), random.nextInt(3), stage + 1, exchange.next())
                    .replace("#", "" + stage));
        }
        return net + "transition again { in at" + stages
                + ": x; in rounds: n; guard n < 20; out at0: x; out rounds: n + 1; }";
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void noFiringIsRepeatedOrLost(int seed) throws Exception {
        Random random = new Random(seed * 7919L);
        Path net = Files.writeString(folder.resolve("n.jeton"), net(random));
        int ranks = 3 + seed % 2;
        Shell.Result whole = Shell.jeton("run", net, "-n", ranks);
        assertThat(whole.lines()).as(whole.err()).hasSize(21 * 4 * ranks);
        StringBuilder printed = new StringBuilder();
        int exit = 75;
        for (int part = 0; exit == 75; part++) {
            Shell run = new Shell(
                    Shell.JETON,
                    "run",
                    net,
                    "-n",
                    ranks,
                    "-t",
                    1 + random.nextInt(2),
                    "--on",
                    BACK_ENDS.get((seed + part) % 4),
                    "--checkpoint",
                    folder.resolve("saved"),
                    "--every",
                    "90ms",
                    "--resume");
            Process process = run.start();
            int lines = 1 + random.nextInt(40);
            if (part < 3) {
                Shell.await(() -> !process.isAlive() || run.output().lines().count() >= lines);
                // As a scheduler does, to all processes of the job.
                Stream.concat(Stream.of(process.toHandle()), process.descendants())
                        .toList()
                        .forEach(ProcessHandle::destroy);
            }
            Shell.Result result = run.finish();
            exit = result.exit();
            assertThat(exit).as(result.err()).isIn(0, 75);
            assertThat(result.err()).doesNotContain("warning");
            printed.append(result.out());
        }
        assertThat(printed.toString().lines()).containsExactlyInAnyOrderElementsOf(whole.lines());
    }
}
