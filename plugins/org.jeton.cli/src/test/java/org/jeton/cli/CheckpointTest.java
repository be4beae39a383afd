package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jeton.runtime.checkpoint.CheckpointFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckpointTest {
    private static final int SAVED = 75;

    @TempDir
    Path folder;

    private Path net;

    @BeforeEach
    void copyTheNet() throws IOException {
        net = Files.copy(Shell.net("ledger"), folder.resolve("ledger.jeton"));
    }

    private Shell run(Object... options) throws IOException {
        return new Shell(
                        Shell.JETON,
                        "run",
                        "ledger.jeton",
                        "--checkpoint",
                        "saved é",
                        Stream.of(options)
                                .flatMap(word -> word instanceof List<?> list ? list.stream() : Stream.of(word))
                                .toList())
                .in(folder);
    }

    private void stopAt(int step, Object... options) throws Exception {
        Shell.Result first = run("-n", 2, "-pSTEPS=200", List.of(options))
                .with("STOP_AT", "" + step)
                .run();
        assertThat(first.exit()).as(first.err()).isEqualTo(SAVED);
    }

    private List<String> unbroken() throws Exception {
        return Shell.jeton("run", net, "-n", 2, "-pSTEPS=200").lines();
    }

    private void mend(String old, String mended) throws IOException {
        assertThat(Files.readString(net)).contains(old);
        Files.writeString(net, Files.readString(net).replace(old, mended));
    }

    private Path newest() throws IOException {
        return new CheckpointFolder(folder.resolve("saved é"))
                .newest()
                .orElseThrow()
                .path();
    }

    @ParameterizedTest
    @CsvSource({"threads, mpj", "mpi, sequential"})
    void aRunThatIsStoppedGoesOnOnAnotherBackEnd(String one, String other) throws Exception {
        Shell.Result first = run("-n", 2, "-pSTEPS=200", "--on", one, "-t", 2, "--resume")
                .with("STOP_AT", "30")
                .run();
        assertThat(first.exit()).as(first.err()).isEqualTo(SAVED);
        assertThat(first.err()).contains("and stopped; --resume");
        Shell.Result second = run("--on", other, "--resume").run();
        assertThat(second.exit()).as(second.err()).isZero();
        assertThat((first.out() + second.out()).lines()).containsExactlyInAnyOrderElementsOf(unbroken());
    }

    @Test
    void theFirstFormatStillOpens() throws Exception {
        Path sample = Path.of("src/test/resources/checkpoint-version-1");
        Path copy = Files.createDirectories(folder.resolve("saved é/checkpoint-1"));
        for (String name : List.of("manifest", "rank-0", "rank-1")) {
            Files.copy(sample.resolve(name), copy.resolve(name));
        }
        Shell.Result rest = run("--resume").run();
        List<String> whole = Shell.jeton("run", net, "-n", 2).lines();
        assertThat(rest.lines())
                .as(rest.err())
                .hasSizeLessThan(whole.size())
                .isSubsetOf(whole)
                .contains(whole.getLast());
    }

    @Test
    void aMendedLineGoesOnAndWhatNoLongerFitsIsRefused() throws Exception {
        stopAt(5);
        assertThat(run("-n", 2).run().err()).contains("has not finished. Add --resume");
        assertThat(run("--resume", "-n", 3).run().err()).contains("saved by 2 ranks, so it cannot go on with 3");
        assertThat(run("--resume", "-pSALT=8").run().err())
                .contains("saved with SALT=7, so it cannot go on with SALT=8");
        mend("place notes: String;", "place notes: Object;");
        assertThat(run("--resume").run().err())
                .contains("where it had place notes: String, it now has place notes: Object");
        mend("place notes: Object;", "place notes: String;");
        mend("long value;", "long value; int more;");
        Shell.Result misfit = run("--resume").run();
        assertThat(misfit.exit()).isEqualTo(2);
        assertThat(misfit.err()).contains("the static field ring", "had the fields");
        mend("long value; int more;", "long value;");
        mend("\"step \" + step", "\"mended \" + step");
        Shell.Result rest = run("--resume").run();
        assertThat(rest.out()).contains("mended 199").endsWith(unbroken().getLast() + "\n");
        assertThat(rest.err()).contains("the static field DICE has its saved value");
    }

    @Test
    void aDamagedCheckpointGivesWayToTheOneBeforeAndNeverToAFreshStart() throws Exception {
        stopAt(5);
        Path older = newest();
        stopAt(60, "--resume");
        Path damaged = newest().resolve("rank-1");
        byte[] bytes = Files.readAllBytes(damaged);
        bytes[bytes.length / 2] ^= 1;
        Files.write(damaged, bytes);
        // As a kill in mid-write leaves it.
        Files.writeString(
                Files.createDirectory(older.resolveSibling("unfinished-9")).resolve("rank-0"), "half");
        byte[] whole = Files.readAllBytes(older.resolve("rank-0"));
        Files.write(older.resolve("rank-0"), Arrays.copyOf(whole, whole.length - 1));
        Shell.Result none = run("--resume").run();
        assertThat(none.exit()).isEqualTo(2);
        assertThat(none.err()).contains("no checkpoint in saved é is whole");
        assertThat(none.out()).isEmpty();

        Files.write(older.resolve("rank-0"), whole);
        Shell.Result rest = run("--resume", "--on", "mpi").run();
        assertThat(rest.err()).contains("rank-1 is damaged", "Going on from saved é/" + older.getFileName());
        assertThat(rest.lines()).endsWith(unbroken().getLast());
    }

    @ParameterizedTest
    @ValueSource(strings = {"threads", "mpi"})
    void aRunStartsAgainWhenAProcessDies(String backEnd) throws Exception {
        String last = unbroken().getLast();
        stopAt(5);
        mend(
                "stopAt(step);",
                "if (step == 150 && new java.io.File(\"killed\").createNewFile()) new ProcessBuilder(\"sh\", \"-c\", \"kill -9 \" + ProcessHandle.current().pid()).start().waitFor();");
        Shell.Result result = run("--resume", "--restarts", 1, "--on", backEnd).run();
        assertThat(result.err()).contains(" died: ", "Starting again (1 of 1).");
        assertThat(result.exit()).isZero();
        assertThat(result.lines()).endsWith(last);
    }

    @Test
    void whatCannotBeSavedIsNamedEarlyAndAnotherRunIsKeptOut() throws Exception {
        Files.writeString(net, """
            net N;
            place streams: java.io.InputStream = [new java.io.FileInputStream("ledger.jeton")];
            place beats: int = [0];
            transition beat { in beats: n; code { Thread.sleep(5); } out beats: n + 1; quit if new java.io.File("enough").exists(); }
            """);
        Shell first = run();
        first.start();
        Shell.await(() -> first.errors().contains("\n"));
        Shell.Result second = run("--resume").run();
        Files.createFile(folder.resolve("enough"));
        assertThat(first.finish().exit()).isZero();
        assertThat(first.errors())
                .contains("on rank 0, the place streams holds a java.io.FileInputStream", "The run goes on.");
        assertThat(second)
                .isEqualTo(new Shell.Result(2, "", "error: another run is using saved é for its checkpoints\n"));
    }

    @Test
    void toolsInStaticFieldsAreMadeAgainWhetherFinalOrNeverAssigned() throws Exception {
        Files.copy(
                Path.of(Gson.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI()),
                folder.resolve("gson.jar"));
        mend("static Node ring", """
            record Job(int size) {}
            static final com.google.gson.Gson GSON = new com.google.gson.Gson();
            static com.google.gson.TypeAdapter<Job> adapter = GSON.getAdapter(Job.class);
            static final java.nio.file.PathMatcher JSON = java.nio.file.FileSystems.getDefault().getPathMatcher("glob:*.json");
            static java.util.concurrent.Executor pool = java.util.concurrent.Executors.newVirtualThreadPerTaskExecutor();
            static PriorityQueue<Job> jobs = new PriorityQueue<>(Comparator.comparing(Job::size).reversed());
            static final int[] START = {0};
            static int[] latest = START;
            static Node ring""");
        mend("stopAt(step);", """
            jobs.add(GSON.fromJson(adapter.toJson(new Job(step)), Job.class));
            (latest) = new int[] {step};
            System.out.println(jobs.size() + " up to " + jobs.peek() + " from " + START[0]);
            stopAt(step);""");
        mend("param long SALT", "library \"gson.jar\";\nparam long SALT");
        stopAt(30);
        Shell.Result rest = run("--resume").run();
        assertThat(rest.lines())
                .as(rest.err())
                .contains("200 up to Job[size=199] from 0")
                .doesNotContain("1 up to Job[size=0] from 0");
    }

    @Test
    void aDiskThatTakesNoMoreLeavesTheLastCheckpoint() throws Exception {
        stopAt(5);
        Path older = newest();
        Shell.Result full = new Shell(
                        "sh",
                        "-c",
                        "ulimit -f 64; exec \"$@\"",
                        "sh",
                        Shell.JETON,
                        "run",
                        "ledger.jeton",
                        "--checkpoint",
                        "saved é",
                        "--resume")
                .in(folder)
                .with("STOP_AT", "100")
                .run();
        assertThat(full.exit()).as(full.err()).isEqualTo(1);
        assertThat(full.err())
                .contains("rank 0 cannot write its file", "The last one is saved é/" + older.getFileName());
        assertThat(run("--resume").run().lines()).endsWith(unbroken().getLast());
    }

    @Test
    void theSimulatorOpensACheckpointAndGoesBackToIt() throws Exception {
        stopAt(150);
        Shell.Result result = new Shell(Shell.JETON, "sim", "--from", "saved é")
                .in(folder)
                .typing("run", "goto 0", "run", "quit")
                .run();
        assertThat(result.exit()).as(result.err()).isZero();
        assertThat(result.lines()).filteredOn(unbroken().getLast()::equals).hasSize(2);
        assertThat(result.out()).contains("step 199: ").doesNotContain("step 100: ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"threads", "mpi"})
    void eachPartOfAFarmHasItsTablesAndAFinishedRunIsNotResumed(String backEnd) throws Exception {
        Files.writeString(net, """
        net Files;
        import java.nio.file.Path;
        place files: Path = range(0, 40).stream().map(i -> Path.of("é", i + ".json"));
        place sizes: Integer;
        subnet farm: Farm<Path, Integer> { jobs = files; results = sizes; work = file -> { Thread.sleep(40); return file.getNameCount(); }; }
        transition print { in sizes: size; code { System.out.println(size); } }
        quit when idle;
        """);
        List<Object> options = List.of("-n", 2, "--on", backEnd, "--resume", "--trace", "run.trace");
        Shell first = run(options);
        Process process = first.start();
        Shell.await(() -> !first.output().isEmpty());
        process.destroy();
        assertThat(first.finish().exit()).isEqualTo(SAVED);
        String later = "run-" + newest().getFileName() + ".trace";
        Shell.Result second = run(options).run();
        assertThat(second.err()).contains("traced in " + later);

        long computed = 0;
        for (String trace : List.of("run.trace", later)) {
            Shell.Result export = Shell.jeton("export", folder.resolve(trace), "-o", folder.resolve("tables"));
            assertThat(export.err()).doesNotContain("failed");
            computed += Files.readAllLines(folder.resolve("tables/firings.csv")).stream()
                    .filter(row -> row.contains("farm.compute"))
                    .count();
        }
        assertThat(computed).isEqualTo(40);
        assertThat(Shell.jeton("replay", folder.resolve(later)).err()).contains("begins at a checkpoint");
        Shell.Result refused = run(options).run();
        assertThat(refused).extracting(Shell.Result::exit, Shell.Result::out).containsExactly(2, "");
        assertThat(refused.err()).contains("has finished").doesNotContain("traced in");
        assertThat(run("--on", backEnd, "--resume", "--trace", "new.trace")
                        .run()
                        .exit())
                .isEqualTo(2);
        assertThat(folder.toFile().list((_, name) -> name.endsWith(".trace")))
                .containsExactlyInAnyOrder("run.trace", later);
    }

    @ParameterizedTest
    @ValueSource(strings = {"threads", "mpi"})
    void aRunThatStartsAgainKeepsTheTraceOfEachPart(String backEnd) throws Exception {
        Files.writeString(net, """
        net Dying;
        place step: int = [0];
        trace count { part = i; }
        transition count {
            in step: i;
            guard i < 150;
            code {
                Thread.sleep(20);
                if (i > 50 && new java.io.File("saved é").list((_, name) -> name.startsWith("checkpoint-")).length > 0
                        && new java.io.File("killed").createNewFile()) {
                    new ProcessBuilder("sh", "-c", "kill -9 " + ProcessHandle.current().pid()).start().waitFor();
                }
            }
            out step: i + 1;
        }
        quit when idle;
        """);
        Shell.Result result = run("--every", "0.2s", "--restarts", 1, "--on", backEnd, "--trace", "run.trace")
                .run();
        String later = result.err().replaceFirst("(?s).*traced in (\\S+).*", "$1");

        assertThat(result.exit()).as(result.err()).isZero();
        assertThat(later).startsWith("run-checkpoint-");
        for (String trace : List.of("run.trace", later)) {
            String stats = Shell.jeton("stats", folder.resolve(trace)).out();
            assertThat(stats).contains("Dying", "count");
            assertThat(stats.contains("went on from a checkpoint")).isEqualTo(trace.equals(later));
            Shell.jeton("export", folder.resolve(trace), "-o", folder.resolve(trace.equals(later) ? "b" : "a"));
        }
        Shell.Result joined = new Shell("Rscript", "-e", """
                source('a/jeton.R'); run <- jeton_load(c('a', 'b')); all <- run$firings
                cat(max(all$part), unique(all$jeton.part), is.unsorted(all$start), unique(run$tokens$part), jeton_values(run))
                """.strip().replace('\n', ';'))
                .in(folder)
                .run();
        assertThat(joined.out()).as(joined.err()).isEqualTo("149 1 2 FALSE 1 2 part");
    }

    @Test
    void aSecondPartFromOneCheckpointKeepsTheFirstAndSaysSoOnce() throws Exception {
        stopAt(30, "--trace", "run.trace");
        String part = "run-" + newest().getFileName();
        Path earlier = Files.writeString(folder.resolve(part + ".trace"), "of a part that was killed");
        Shell.jeton("build", net, "-o", folder.resolve("built"));
        Shell.Result rest = Shell.mpirun(2, "built/run", "--checkpoint", "saved é", "--resume", "--trace", "run.trace")
                .in(folder)
                .run();

        assertThat(rest.exit()).as(rest.err()).isZero();
        assertThat(rest.err()).containsOnlyOnce("traced in " + part + "-2.trace");
        assertThat(earlier).hasContent("of a part that was killed");
        assertThat(Shell.jeton("stats", folder.resolve(part + "-2.trace")).out())
                .contains("Ledger", "work");
    }

    @ParameterizedTest
    @ValueSource(strings = {"threads", "mpi"})
    void aTraceMayBeginWhileARankWaitsInACollective(String backEnd) throws Exception {
        mend("transition meet {", "trace meet { given = own; end twice = 2 * own; }\ntransition meet {");
        // Rank 1 must not stop the run before rank 0 has started its firing.
        String met = "new java.io.File(\"" + folder.resolve("met") + "\")";
        mend("long weight =", met + ".createNewFile(); long weight =");
        mend("stopAt(step);", "while (!" + met + ".exists()) { Thread.sleep(5); } stopAt(step);");
        stopAt(30);
        Shell.Result rest = run("--resume", "--on", backEnd, "--trace", "run.trace", "--trace-all")
                .run();
        Shell.Result export = Shell.jeton("export", folder.resolve("run.trace"), "-o", folder.resolve("tables"));

        assertThat(rest.lines()).as(rest.err()).contains(unbroken().getLast()).doesNotContain("rank 0 meets");
        assertThat(export.err()).isEmpty();
        assertThat(Files.readAllLines(folder.resolve("tables/firings.csv")))
                .filteredOn(row -> row.contains(",meet,") || row.contains(",report,"))
                .hasSize(3);
        // Only a firing whose arrival is known has an exchange. Who waits for whom depends on which rank resumes first.
        assertThat(folder.resolve("tables/causes.csv")).content().contains("meet,0,exchange,");
    }
}
