package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The diagnosis names what each net has planted. Most plant it by sleeping, which a busy machine cannot shorten. */
@Alone
class RootCausesTest {
    @TempDir
    Path folder;

    private Path trace(String net, String options) throws Exception {
        Path trace = folder.resolve(net + ".trace");
        Shell.Result run = Shell.jeton(
                "run",
                "releng/benchmarks/nets/planted/" + net + ".jeton",
                "--trace",
                trace,
                List.of(options.split(" ")));
        assertThat(run.exit()).as(run.err()).isZero();
        return trace;
    }

    private static JsonObject stats(Path trace, String... options) throws Exception {
        return JsonParser.parseString(
                        Shell.jeton("stats", trace, "--json", List.of(options)).out())
                .getAsJsonObject();
    }

    private static JsonObject first(JsonObject stats, String key) {
        return stats.getAsJsonArray(key).get(0).getAsJsonObject();
    }

    @ParameterizedTest
    @CsvSource({
        "slow-rank, -n 4, slow_rank, compute, 2, collective_s",
        "slow-rank, -n 4 --on mpj, slow_rank, compute, 2, collective_s",
        "slow-member, -n 4 --on mpi, slow_rank, compute, 1, collective_s",
        "late-sender, -n 4, slow_rank, compute, 3, late_sender_s",
        "moving, -n 4, moving_imbalance, compute, , collective_s",
        "master, -n 4, overloaded_master, assign, 0, late_sender_s",
        "serial-stage, -n 4, serial_stage, merge, 0, late_sender_s",
        "busy-worker, -t 4, serial_stage, store, 0, ",
        "long-tail, -t 4, uneven_firings, work, 0, no_more_work_s",
        "full-window, -n 2, serial_stage, consume, 1, full_window_s",
        "small-tokens, -n 2, small_tokens, , , ",
        "large-tokens, -n 2 --on mpi, large_tokens, touch, , ",
        "garbage, -n 1, garbage_collection, churn, 0, ",
        "costly-filter, -n 1, costly_matching, pick, 0, ",
        "slow-rank, -n 4 --on sequential, too_few_cores, compute, 0, "
    })
    void theFirstFindingNamesThePlantedCause(
            String net, String options, String cause, String transition, Integer rank, String wait) throws Exception {
        JsonObject stats = stats(trace(net, options));
        JsonObject finding = first(stats, "diagnosis");

        assertThat(finding.get("topic").getAsString()).as("%s", finding).isEqualTo("bound");
        assertThat(finding.get("cause").getAsString()).as("%s", finding).isEqualTo(cause);
        assertThat(finding.get("lost_s").getAsDouble())
                .isBetween(
                        0.1 * stats.get("makespan_s").getAsDouble(),
                        stats.get("makespan_s").getAsDouble());
        if (transition != null) {
            assertThat(finding.get("transition").getAsString()).isEqualTo(transition);
            assertThat(finding.get("text").getAsString()).contains(transition);
        }
        if (rank != null) {
            assertThat(finding.get("rank").getAsInt()).isEqualTo(rank);
        }
        if (wait != null) {
            JsonObject root = first(stats, "root_causes");
            assertThat(root.get(wait).getAsDouble())
                    .as("%s", root)
                    .isGreaterThan(0.4 * root.get("waited_s").getAsDouble());
        }
    }

    @Test
    void moreRanksThanCoresAreNamed() throws Exception {
        JsonObject stats =
                stats(trace("crowded", "-n " + 4 * Runtime.getRuntime().availableProcessors()));

        assertThat(first(stats, "diagnosis").get("cause").getAsString()).isEqualTo("too_few_cores");
    }

    @ParameterizedTest
    @CsvSource({"healthy-stencil, -n 4", "healthy-farm, -t 4"})
    void aHealthyRunHasNoFinding(String net, String options) throws Exception {
        assertThat(stats(trace(net, options)).getAsJsonArray("diagnosis"))
                .extracting(finding -> finding.getAsJsonObject().get("topic").getAsString())
                .startsWith("summary")
                .isSubsetOf("summary", "note");
    }

    @ParameterizedTest
    @CsvSource({"all, [bcast(0)] new Slow()", "0, new Slow() @ 1 - ctx.rank()"})
    void packingGoesWithTheNetworkAndNotWithTheCode(String holders, String output) throws Exception {
        Path net = Files.writeString(folder.resolve("packing.jeton"), """
                net Packing;
                java {
                    static class Slow implements java.io.Serializable {
                        private void writeObject(java.io.ObjectOutputStream out) throws InterruptedException {
                            Thread.sleep(100);
                        }
                    }
                }
                place turns: int = range(0, 5) @ all;
                place ball: Slow = [new Slow()] @ %s;
                transition pass { in turns: _; in ball: _; out ball: %s; }
                quit when idle;
                """.formatted(holders, output));
        Path trace = folder.resolve("packing.trace");
        Shell.Result run = Shell.jeton("run", net, "-n", 2, "--trace", trace);
        assertThat(run.exit()).as(run.err()).isZero();
        JsonObject stats = stats(trace);

        assertThat(first(stats, "root_causes").get("activity").getAsString()).isEqualTo("packing");
        assertThat(first(stats, "diagnosis").get("text").getAsString()).startsWith("The tokens are slow to pack: pass");
        assertThat(first(stats, "what_if").get("change").getAsString()).isEqualTo("free_network");
        assertThat(first(stats, "what_if").get("makespan_s").getAsDouble())
                .isLessThan(stats.get("makespan_s").getAsDouble() - 0.45);
    }

    private Path predicted(String cost, String... options) throws Exception {
        Path net = Files.writeString(folder.resolve("costs.jeton"), """
                net Costs;
                place step: int = [0] @ all;
                place sent: int;
                place halo: int;
                place done: int;
                transition compute {
                    in step: i;
                    guard i < 10;
                    out halo: i @ (ctx.rank() + 1) %% ctx.size();
                    out sent: i;
                }
                transition join { in sent: i; in halo: _; out done: i; }
                transition sync { in done: i; out step: [allreduce(Math::max)] i + 1; }
                cost compute = %s;
                cost join = 1e6;
                cost sync = 2e6;
                quit when idle;
                """.formatted(cost));
        Path trace = folder.resolve("costs.trace");
        Shell.Result run = Shell.jeton("predict", net, "-n", 4, "--trace", trace, List.of(options));
        assertThat(run.exit()).as(run.err()).isZero();
        return trace;
    }

    /** Under a virtual clock the changes can be made exactly. */
    @Test
    void whatIfAgreesWithMakingTheChange() throws Exception {
        String uneven = "ctx.rank() == i % 4 ? 18e6 : 6e6";
        String[] slow = {"--latency", "1ms"};
        JsonObject stats = stats(predicted(uneven, slow), "--faster", "compute=3");
        Map<String, Double> estimates = new LinkedHashMap<>();
        for (JsonElement estimate : stats.getAsJsonArray("what_if")) {
            JsonObject one = estimate.getAsJsonObject();
            estimates.put(
                    one.has("factor")
                            ? one.get("transition").getAsString() + one.get("factor")
                            : one.get("change").getAsString(),
                    one.get("makespan_s").getAsDouble());
        }

        assertThat(List.copyOf(estimates.values())).isSorted();
        assertThat(estimates.get("compute3.0"))
                .isCloseTo(makespan(predicted("(" + uneven + ") / 3", slow)), withinPercentage(10));
        assertThat(estimates.get("compute2.0"))
                .isCloseTo(makespan(predicted("(" + uneven + ") / 2", slow)), withinPercentage(10));
        assertThat(estimates.get("even_load")).isCloseTo(makespan(predicted("9e6", slow)), withinPercentage(10));
        assertThat(estimates.get("free_network")).isCloseTo(makespan(predicted(uneven)), withinPercentage(1));
        assertThat(Shell.jeton("stats", folder.resolve("costs.trace"), "--faster", "nothing")
                        .err())
                .contains("--faster takes a timed transition");
    }

    private static double makespan(Path trace) throws Exception {
        return stats(trace).get("makespan_s").getAsDouble();
    }
}
