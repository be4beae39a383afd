package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random programs with modules, groups, workers and static fields, under checkpoints, tracing and the verifier. */
class FeaturesTogetherTest {
    private static final List<String> BACK_ENDS = List.of("threads", "mpi", "sequential", "mpj");

    @TempDir
    Path folder;

    private long firingsIn(String trace) throws Exception {
        Shell.Result stats = Shell.jeton("stats", folder.resolve(trace), "--json");
        assertThat(stats.exit()).as(stats.err()).isZero();
        return JsonParser.parseString(stats.out())
                .getAsJsonObject()
                .get("firings")
                .getAsLong();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void noFiringIsRepeatedOrLost(int seed) throws Exception {
        Random random = new Random(seed * 7919L);
        Path net = Files.writeString(folder.resolve("n.jeton"), RandomProgram.of(random));
        int ranks = 3 + seed % 2;
        Shell.Result whole = Shell.jeton("run", net, "-n", ranks, "--trace", folder.resolve("whole.trace"));
        assertThat(whole.lines()).as(whole.err()).hasSize(21 * (RandomProgram.STAGES + 1) * ranks);
        StringBuilder printed = new StringBuilder();
        List<Long> traced = new ArrayList<>();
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
                    "--resume",
                    "--trace",
                    folder.resolve(part + ".trace"));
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
            traced.add(firingsIn(part + ".trace"));
        }
        assertThat(printed.toString().lines()).containsExactlyInAnyOrderElementsOf(whole.lines());
        // A firing that waits in a collective at a checkpoint is in the traces on both sides of it.
        assertThat(traced.stream().mapToLong(firings -> firings).sum() - firingsIn("whole.trace"))
                .isBetween(0L, ranks * (traced.size() - 1L));
        Shell.Result replay = Shell.jeton("replay", folder.resolve("0.trace"));
        assertThat(replay.exit()).as(replay.err()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void aTracedRunPrintsWhatAPlainOneDoesAndSoDoesItsReplay(int seed) throws Exception {
        Path net = Files.writeString(folder.resolve("n.jeton"), RandomProgram.of(new Random(seed * 104_729L + 5)));
        Path trace = folder.resolve("run.trace");
        List<Object> run = List.of(Shell.JETON, "run", net, "-n", 3, "-pROUNDS=4");
        List<String> plain = new Shell(run).run().lines();
        Shell.Result traced =
                new Shell(run, "-t", 2, "--on", BACK_ENDS.get(seed), "--trace", trace, "--trace-all").run();
        Shell.Result replay = Shell.jeton("replay", trace, "--json");

        assertThat(traced.lines()).as(traced.err()).isNotEmpty().containsExactlyInAnyOrderElementsOf(plain);
        assertThat(replay.exit()).as(replay.err()).isZero();
        assertThat(replay.err().lines()).containsExactlyInAnyOrderElementsOf(plain);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void theReducedSearchEndsWhereTheFullOneDoesAndNeitherTrustsStaticFields(int seed) throws Exception {
        Path net = Files.writeString(folder.resolve("n.jeton"), RandomProgram.of(new Random(seed * 7919L)));
        List<Object> verify = List.of(
                Shell.JETON, "verify", net, "--json", "-pROUNDS=0", "-n", seed == 2 ? 3 : 2, "-t", seed == 2 ? 1 : 2);
        JsonObject full = JsonParser.parseString(
                        new Shell(verify, "-pCOUNTS=false", "--full").run().out())
                .getAsJsonObject();
        JsonObject reduced = JsonParser.parseString(
                        new Shell(verify, "-pCOUNTS=false").run().out())
                .getAsJsonObject();

        assertThat(full.get("complete").getAsBoolean()).as("%s", full).isTrue();
        for (String key : List.of("complete", "deadlocks", "failures", "cycle", "never_fired", "final_states")) {
            assertThat(reduced.get(key)).as(key).isEqualTo(full.get(key));
        }
        assertThat(reduced.get("states").getAsLong())
                .isLessThan(full.get("states").getAsLong());
        assertThat(new Shell(verify).run().exit()).isEqualTo(4);
    }
}
