package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jeton.runtime.state.Step;
import org.jeton.tracelog.Progress;
import org.jeton.tracelog.StepCursor;
import org.jeton.tracelog.Trace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One net with groups in every tool. On 5 ranks its rows sum up to 1, 5 and 4. The first column loses 1 a round to division. */
class GroupsEverywhereTest {
    private static final Path NET = Shell.net("groups");
    private static final String RESULT = "[181, 120, 181, 120, 181]";

    @ParameterizedTest
    @ValueSource(strings = {"threads", "sequential", "mpj", "mpi"})
    void aRunIsRecordedAndReplayed(String backEnd, @TempDir Path folder) throws Exception {
        Path trace = folder.resolve("groups.trace");
        assertThat(Shell.jeton("run", NET, "-n", 5, "-t", 2, "--on", backEnd, "--trace", trace))
                .isEqualTo(new Shell.Result(0, RESULT + "\n", ""));
        Shell.Result replay = Shell.jeton("replay", trace);
        assertThat(replay.exit()).as(replay.err()).isZero();
        assertThat(replay.out()).contains(RESULT);
    }

    @Test
    void theSimulatorAndTheVerifierKnowThem() throws Exception {
        Shell.Result simulated =
                new Shell(Shell.JETON, "sim", NET, "-n", 5).typing("run").run();
        assertThat(simulated.out() + simulated.err()).contains(RESULT);
        Shell.Result verified = Shell.jeton("verify", NET, "-n", 4, "-pROUNDS=2");
        assertThat(verified.exit()).as(verified.out() + verified.err()).isZero();
    }

    @Test
    void aRankWaitsOnlyForItsOwnGroup(@TempDir Path folder) throws Exception {
        Path net = Files.writeString(folder.resolve("pairs.jeton"), """
                net Pairs;
                group pair = ctx.rank() / 2;
                place go: int = [0] @ all;
                transition meet { within pair; in go: _; barrier; }
                cost meet = 1e9 * (1 << ctx.rank());
                quit when idle;
                """);
        Path trace = folder.resolve("pairs.trace");
        assertThat(Shell.jeton("predict", net, "-n", 4, "--trace", trace).exit())
                .isZero();
        JsonObject stats = JsonParser.parseString(
                        Shell.jeton("stats", trace, "--json").out())
                .getAsJsonObject();
        assertThat(stats.get("makespan_s").getAsDouble()).isEqualTo(8);
        assertThat(Shell.jeton("replay", trace, "--recorded").out()).doesNotContain("running");
        try (Trace opened = Trace.open(trace, Progress.NONE)) {
            List<Long> finishes = new ArrayList<>();
            for (StepCursor cursor = opened.after(0); cursor.next(); ) {
                if (cursor.step().kind() == Step.Kind.FINISH) {
                    finishes.add(cursor.nanos() / 1_000_000_000);
                }
            }
            assertThat(finishes).containsExactly(2L, 2L, 8L, 8L);
        }
    }

    /** A round of recursive doubling is one latency, and a level of the tree two. */
    @ParameterizedTest
    @CsvSource({"64, 6", "4096, 12", "4095, 22"})
    void aCollectiveTakesLogarithmicTime(int ranks, int latencies, @TempDir Path folder) throws Exception {
        Path net = Files.writeString(folder.resolve("sum.jeton"), """
                net Sum;
                place own: int = [ctx.rank()] @ all;
                place sum: int;
                transition add { in own: x; out sum: [allreduce(Integer::sum)] x; }
                cost add = 0;
                quit when idle;
                """);
        Shell.Result result = Shell.jeton("predict", net, "-n", ranks, "--latency", "1s", "--json");
        assertThat(JsonParser.parseString(result.out())
                        .getAsJsonObject()
                        .get("makespan_s")
                        .getAsDouble())
                .isEqualTo(latencies);
    }
}
