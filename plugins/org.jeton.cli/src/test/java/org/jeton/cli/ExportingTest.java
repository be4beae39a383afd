package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code jeton export}, and the options for other tools' traces. */
class ExportingTest {
    private static final Shell.Result SILENT = new Shell.Result(0, "", "");

    @TempDir
    static Path folder;

    @BeforeAll
    static void record() throws Exception {
        for (String exchange : List.of("true", "false")) {
            Path trace = folder.resolve(exchange + ".trace");
            List<String> options = List.of("-n", "2", "-pGENERATIONS=60", "-pEXCHANGE=" + exchange);
            assertThat(Shell.jeton("run", "examples/ants/ants.jeton", options, "--trace", trace)
                            .exit())
                    .isZero();
            assertThat(Shell.jeton("export", trace, "-o", folder.resolve(exchange)))
                    .isEqualTo(SILENT);
        }
    }

    @Test
    void rPlotsTheAntsWithAndWithoutExchange() throws Exception {
        assertThat(new Shell("Rscript", Shell.ROOT.resolve("examples/ants/exchange.R"), "true", "false", "ants.pdf")
                        .in(folder)
                        .run())
                .isEqualTo(SILENT);
        assertThat(folder.resolve("ants.pdf")).isNotEmptyFile();
        String count = "source('true/jeton.R'); cat(table(jeton_value(jeton_load('true'), 'length')$rank))";
        assertThat(new Shell("Rscript", "-e", count).in(folder).run().out()).isEqualTo("3 3");
    }

    @Test
    void flagsChooseAndAWrongOneIsRefused() throws Exception {
        List<Object> export = List.of("export", folder.resolve("true.trace"), "-o", folder.resolve("some"));
        assertThat(Shell.jeton(export, "--transitions", "search", "--columns", "", "--from", "0ms", "--to", "9999"))
                .isEqualTo(SILENT);
        assertThat(Files.readAllLines(folder.resolve("some/firings.csv")))
                .hasSize(7)
                .startsWith("firing,rank,worker,transition,start,end");
        for (Map.Entry<String, String> wrong : Map.of(
                        "--transitions=serch", "Did you mean 'search'?",
                        "--format=xml", "csv, paje, perfetto",
                        "--from=1,5", "needs a time",
                        "--skip=search", "only for other tools' traces")
                .entrySet()) {
            Shell.Result result = Shell.jeton(export, wrong.getKey());
            assertThat(result.exit()).isEqualTo(2);
            assertThat(result.err()).contains(wrong.getValue());
        }
    }

    @Test
    void countsTheSlicesThatLackReadyWork() throws Exception {
        Path tables = Files.createDirectory(folder.resolve("starvz"));
        Files.writeString(tables.resolve("paje.worker_state.csv"), """
                ResourceId,Start,End,Value,JobId
                0_CPU0,0,5,fill,1
                0_CPU0,5,60,solve,2
                """);
        // From 5 on, the slices' means are 1, 0.5, 2, and 0 in the short last one.
        Files.writeString(tables.resolve("paje.variable.csv"), """
                ResourceId,Type,Start,End,Value
                0_scheduler,Number of Ready Tasks,0,20,1
                0_scheduler,Number of Ready Tasks,20,25,0
                0_scheduler,Number of Ready Tasks,25,35,2
                0_scheduler,Number of Ready Tasks,35,38,0
                """);
        assertThat(Shell.jeton("stats", tables, "--skip", "fill", "--slice", "10ms", "--json")
                        .out())
                .contains("\"makespan_s\":0.055", "\"threshold\":1.0,\"slices\":4,\"lacking\":2");
        assertThat(Shell.jeton("stats", tables, "--skip", "fill", "--slice", "10ms", "--threshold", "1.5")
                        .out())
                .contains("Rank 0 lacks ready work in 3 of 4 slices of 10 ms");
    }
}
