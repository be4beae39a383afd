package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.jeton.tracelog.load.RunOpener;
import org.jeton.tracelog.run.Profile;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.WorkProgress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A run with {@code --profile}, and all that shows it. */
@Alone
class ProfileTest {
    private static final String HELPER = """
            package work;

            /** Takes a known time, however busy the machine is. */
            public final class Heavy {
                private Heavy() {}

                public static double spin(long millis) {
                    double sum = 0;
                    for (long end = System.nanoTime() + millis * 1_000_000; System.nanoTime() < end; ) {
                        for (int i = 0; i < 100_000; i++) {
                            sum += Math.sqrt(sum + i);
                        }
                    }
                    return sum;
                }
            }
            """;

    @TempDir
    Path folder;

    private Path profile(String backEnd) throws Exception {
        Path trace = folder.resolve("run.trace");
        Path net = Files.copy(Shell.net("profiled"), folder.resolve("profiled.jeton"));
        Files.writeString(Files.createDirectories(folder.resolve("src/work")).resolve("Heavy.java"), HELPER);
        Shell.Result run = Shell.jeton("run", net, "-n", 2, "--on", backEnd, "--trace", trace, "--profile");
        assertThat(run).isEqualTo(new Shell.Result(0, "", ""));
        return trace;
    }

    @ParameterizedTest
    @ValueSource(strings = {"threads", "sequential", "mpj", "mpi"})
    void samplesNameTheHotLineAndBelongToItsFirings(String backEnd) throws Exception {
        Path trace = profile(backEnd);
        JsonObject stats = JsonParser.parseString(
                        Shell.jeton("stats", trace, "--json").out())
                .getAsJsonObject();
        JsonObject hottest = stats.getAsJsonArray("hot_methods").get(0).getAsJsonObject();
        JsonObject allocation = stats.getAsJsonArray("allocation").get(0).getAsJsonObject();

        assertThat(hottest.get("transition").getAsString()).isEqualTo("compute");
        assertThat(hottest.get("method").getAsString()).isEqualTo("work.Heavy.spin");
        assertThat(hottest.get("share").getAsDouble()).isBetween(0.5, 1.0);
        assertThat(hottest.get("file").getAsString()).isEqualTo("work/Heavy.java");
        assertThat(hottest.get("line").getAsInt()).isBetween(10, 11);
        assertThat(List.of("transition", "method", "file", "line"))
                .map(key -> allocation.get(key).getAsString())
                .containsExactly("allocate", "Profiled.litter", "profiled.jeton", "11");
        try (Run run = RunOpener.open(trace, WorkProgress.NONE)) {
            Profile profile = run.profile();
            int compute = run.transitionNames().indexOf("compute");
            int[] samples = IntStream.range(0, profile.samples())
                    .filter(sample -> profile.ownFrame(sample).method().equals("work.Heavy.spin"))
                    .toArray();
            assertThat(IntStream.of(samples)
                            .filter(sample -> profile.firing(sample) >= 0
                                    && profile.rank(sample) == 1
                                    && profile.transition(sample) == compute)
                            .count())
                    .isGreaterThan(samples.length * 9L / 10);
            assertThat(IntStream.range(0, run.firings().count())
                            .filter(firing -> run.transitionOf(firing).name().equals("allocate")))
                    .hasSize(5)
                    .allMatch(firing -> profile.pausedIn(firing) > 0);
        }
    }

    @Test
    void theReportAndTheTablesForRHaveIt() throws Exception {
        Path trace = profile("threads");
        Path tables = folder.resolve("tables");
        assertThat(Shell.jeton("report", trace, "-o", folder.resolve("run.html"))
                        .exit())
                .isZero();
        assertThat(Shell.jeton("export", trace, "-o", tables).exit()).isZero();
        Shell.Result r = new Shell("Rscript", "-e", """
                source("jeton.R"); run <- jeton_load(".")
                time <- run$samples[is.na(run$samples$bytes), ]
                cat(names(which.max(table(time$method))), run$causes$transition[1], run$what_if$change[1], "pause" %in% run$jvm$kind)
                """.strip().replace('\n', ';'))
                .in(tables)
                .run();

        assertThat(Files.readString(folder.resolve("run.html")))
                .contains("<h2>Flame graph</h2>", "Pauses and compilations", "Hot methods", "Root causes", "What if")
                .contains(
                        "data-line=\"work/Heavy.java:11\"",
                        "sum += Math.sqrt(sum + i);",
                        "data-line=\"profiled.jeton:22\"");
        assertThat(r.out()).as(r.err()).isEqualTo("work.Heavy.spin compute faster TRUE");
        assertThat(Shell.jeton("replay", trace).exit()).isZero();
    }

    @Test
    void aProfileNeedsATrace() throws Exception {
        assertThat(Shell.jeton("run", Shell.net("hung"), "--profile").err()).contains("--profile needs --trace FILE");
    }

    @Test
    void theProfileOutlivesASignal() throws Exception {
        Path net = Files.writeString(folder.resolve("endless.jeton"), """
                net Endless;
                place sum: double = [0.0];
                transition spin {
                    in sum: start;
                    code {
                        double total = start;
                        for (long end = System.nanoTime() + 500_000_000; System.nanoTime() < end; ) {
                            for (int i = 0; i < 100_000; i++) total += Math.sqrt(total + i);
                        }
                        System.out.println("spun");
                    }
                    out sum: total;
                }
                """);
        Path trace = folder.resolve("endless.trace");
        Path scratch = Files.createDirectory(folder.resolve("scratch"));
        Shell run = new Shell(Shell.JETON, "run", net, "--trace", trace, "--profile")
                .with("JETON_JAVA_OPTS", "-Djava.io.tmpdir=" + scratch);
        Process process = run.start();
        run.firstLine();
        process.destroy();

        assertThat(run.finish().err()).doesNotContain("warning");
        assertThat(Shell.jeton("stats", trace).out()).contains("The hottest line of spin is endless.jeton:8");
        assertThat(scratch).isEmptyDirectory();
    }
}
