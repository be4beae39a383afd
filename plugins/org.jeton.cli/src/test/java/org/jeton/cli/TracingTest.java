package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jeton.tracelog.Clock;
import org.jeton.tracelog.Progress;
import org.jeton.tracelog.Trace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Traces of runs that go wrong, through the real command line. */
class TracingTest {
    @TempDir
    Path folder;

    private Path trace() {
        return folder.resolve("run é.trace");
    }

    private Shell.Result recorded() throws Exception {
        return Shell.jeton("replay", trace(), "--recorded", "--json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"threads", "mpj", "mpi"})
    void aCrashIsRecordedAndHappensAgain(String backEnd) throws Exception {
        Path net = Files.writeString(folder.resolve("crash.jeton"), """
                net Crash;
                place go: int = [0];
                place times: long;
                transition send { in go: _; out times: System.nanoTime() @ 1; }
                transition act { in times: time; code { throw new IllegalStateException("on purpose at " + time); } }
                """);
        assertThat(Shell.jeton("run", net, "-n", 2, "--on", backEnd, "--trace", trace())
                        .exit())
                .isEqualTo(1);
        assertThat(recorded().out()).contains("\"truncated\":true", "{\"rank\":1,\"worker\":0,\"transition\":\"act\"");
        Shell.Result replay = Shell.jeton("replay", trace(), "--json");
        assertThat(replay.exit()).isEqualTo(1);
        assertThat(replay.out()).startsWith("{\"error\":").contains("'1 start act', has failed", "on purpose");
    }

    @ParameterizedTest
    @CsvSource({"threads, false", "threads, true", "mpj, true", "mpi, false"})
    void aTraceSurvivesASignal(String backEnd, boolean killed) throws Exception {
        Shell shell = new Shell(
                Shell.JETON, "run", Shell.net("faults"), "-n", 2, "--on", backEnd, "-pFAULT=none", "--trace", trace());
        Process launcher = shell.start();
        shell.firstLine();
        String asleep = "{\"rank\":1,\"worker\":0,\"transition\":\"act\"";
        if (killed) {
            // Only the timer can flush the step of a rank that is inside its code.
            for (int tries = 0; !recorded().out().contains(asleep); tries++) {
                assertThat(tries).isLessThan(100);
            }
            launcher.destroyForcibly();
        } else {
            launcher.destroy();
        }
        shell.finish();
        assertThat(recorded().out()).contains("\"truncated\":true", asleep);
        assertThat(recorded().err()).contains("the trace is cut");
    }

    @Test
    void aDeadlockLeavesAWholeTrace() throws Exception {
        Path net = Files.writeString(
                folder.resolve("stuck.jeton"),
                "net Stuck; place a: int = [41]; place b: int; transition t { in a: x; out b: x + 1 @ 1; }");
        assertThat(Shell.jeton("run", net, "-n", 2, "--trace", trace()).exit()).isEqualTo(3);
        Files.delete(net);
        assertThat(Shell.jeton("replay", trace(), "--json").out())
                .contains("\"step\":3,\"places\":{\"b\":{\"1\":[\"42\"]}}", "\"truncated\":false");
        Files.writeString(
                net,
                "net Stuck; place a: int = [41]; place b: int; transition t { in a: x; out b: [if(x < 0)] x @ 1; }");
        Shell.Result edited = Shell.jeton("replay", trace(), "--net", net);
        assertThat(edited.exit()).isEqualTo(3);
        assertThat(edited.err()).contains("step 2, '0 finish', goes another way: it sends 0 tokens, but sent 1");
    }

    @Test
    void aParameterWithANulIsReplayedWhole() throws Exception {
        Path net = Files.writeString(folder.resolve("nul.jeton"), """
                net Nul;
                param String TEXT = "a" + (char) 0 + "b";
                place a: int = [0];
                transition t { in a: _; code { System.out.println(TEXT.length()); } quit; }
                """);
        assertThat(Shell.jeton("run", net, "--trace", trace()).out()).isEqualTo("3\n");
        assertThat(Shell.jeton("replay", trace()).out()).startsWith("3\n");
    }

    @Test
    void aTraceHoldsTheNetsSources() throws Exception {
        Path source = Files.writeString(
                Files.createDirectories(folder.resolve("src/a")).resolve("B.java"),
                "package a; public class B { public static int c() { return 7; } }");
        Path net = Files.writeString(
                folder.resolve("a.jeton"),
                "net A; sources \"src\"; param long NOW = System.nanoTime(); transition t { code { System.out.println(a.B.c() + \" \" + NOW); } quit; }");
        String printed = Shell.jeton("run", net, "--trace", trace()).out();
        Files.delete(source);
        assertThat(Shell.jeton("replay", trace()).out()).startsWith("7 ").startsWith(printed);
    }

    @Test
    void aReplayThatDiffersExitsWith3AndABadParameterLeavesTheTrace() throws Exception {
        Path net = Files.writeString(folder.resolve("pid.jeton"), """
                net Pid;
                param double X = 0;
                place go: int = [0];
                transition show { in go: _; code { System.out.println(X + " " + ProcessHandle.current().pid()); } quit; }
                """);
        assertThat(Shell.jeton("run", net, "-pX=-Infinity", "--trace", trace()).out())
                .startsWith("-Infinity ");
        for (String number : List.of("1e400", "-1e-400")) {
            Shell.Result refused = Shell.jeton("run", net, "-pX=" + number, "--trace", trace());
            assertThat(refused.exit()).isEqualTo(2);
            assertThat(refused.err()).contains("parameter X is too", number);
        }
        Shell.Result replay = Shell.jeton("replay", trace());
        assertThat(replay.exit()).isEqualTo(3);
        assertThat(replay.out()).startsWith("-Infinity ");
        assertThat(replay.err()).contains("step 1, '0 start show', goes another way");
    }

    @Test
    void aBuiltProgramsResourcesAreFoundInItsJar() throws Exception {
        Path word =
                Files.writeString(Files.createDirectory(folder.resolve("src")).resolve("word.txt"), "built in");
        Path net = Files.writeString(folder.resolve("word.jeton"), """
                net Word;
                sources "src";
                place go: int = [0];
                transition t { in go: _; code { getClass().getResourceAsStream("/word.txt").transferTo(System.out); } quit; }
                """);
        Shell.jeton("build", net, "-o", folder.resolve("built"));
        Files.delete(word);
        assertThat(new Shell(folder.resolve("built/run"), "--trace", trace())
                        .run()
                        .out())
                .isEqualTo("built in");
        Shell.Result replay = Shell.jeton("replay", trace());
        assertThat(replay.out()).as(replay.err()).startsWith("built in");
    }

    @Test
    void aFullDiskStopsOnlyTheTracing() throws Exception {
        Path net = Files.writeString(
                folder.resolve("long.jeton"),
                "net Long; place p: int = [0]; transition t { in p: n; out p: n + 1; quit if n == 2_000_000; }");
        Shell.Result full = Shell.jeton("run", net, "--trace", "/dev/full");
        assertThat(full.exit()).isZero();
        assertThat(full.err()).containsOnlyOnce("tracing has stopped");
        // A limit on the size of files makes the writes fail half way.
        Shell.Result limited = new Shell(
                        "sh", "-c", "ulimit -f 2000 && exec \"$@\"", "sh", Shell.JETON, "run", net, "--trace", trace())
                .run();
        assertThat(limited.exit()).isZero();
        assertThat(limited.err()).containsOnlyOnce("tracing has stopped");
        assertThat(Shell.jeton("replay", trace(), "--to", 1000, "--json").out())
                .contains("\"p\":{\"0\":[\"500\"]}", "\"truncated\":true");
    }

    @Test
    void anotherKindOfFileIsNotOverwritten() throws Exception {
        Files.writeString(trace(), "my notes");
        Shell.Result result = Shell.jeton("run", Shell.net("contract"), "--trace", trace());
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("is not a trace");
        assertThat(trace()).hasContent("my notes");
        assertThat(recorded().exit()).isEqualTo(2);
        assertThat(recorded().out()).startsWith("{\"error\":");
    }

    @Test
    void aBuiltProgramIsTracedUnderItsUsersMpirun() throws Exception {
        Path built = folder.resolve("built");
        Shell.jeton("build", "examples/primes/primes.jeton", "-o", built);
        Shell.Result run = Shell.mpirun(3, built.resolve("run"), "-pLIMIT=1000", "--trace", trace())
                .run();
        Shell.Result replay = Shell.jeton("replay", trace());
        assertThat(replay.out())
                .as(run.err())
                .startsWith("primes below 1000: 168")
                .startsWith(run.out());
        assertThat(replay.err()).isEmpty();
    }

    @Test
    void skewedClocksAreAlignedAcrossHosts() throws Exception {
        Shell.assumeNamespaces("--time", "--monotonic", "1");
        // The second host's clock is an hour ahead, and neither host sees the trace's folder.
        Path rsh = Files.writeString(folder.resolve("skewed"), """
                #!/bin/sh
                skew=0
                [ "$1" = host11 ] || skew=3600
                exec unshare --mount --time --monotonic $skew --fork sh -c 'mount -t tmpfs none "$HIDDEN" && exec "$INNER" "$@"' sh "$@"
                """);
        assertThat(rsh.toFile().setExecutable(true)).isTrue();
        Path hidden = Files.createDirectory(folder.resolve("hidden"));
        Path hosts = Files.writeString(folder.resolve("hosts"), "host11\nhost12\n");
        Shell.Result run = new Shell(
                        Shell.ROOT.resolve("releng/two-hosts"),
                        "sh",
                        "-c",
                        "INNER=$JETON_RSH JETON_RSH=$0 exec \"$@\"",
                        rsh,
                        Shell.JETON,
                        "run",
                        "examples/primes/primes.jeton",
                        "-pLIMIT=1000",
                        "-n",
                        2,
                        "--on",
                        "mpj",
                        "--hosts",
                        hosts,
                        "--trace",
                        hidden.resolve("t"))
                .with("HIDDEN", hidden.toString())
                .run();
        assertThat(run.exit()).as(run.err()).isZero();
        try (Trace trace = Trace.open(hidden.resolve("t"), Progress.NONE)) {
            Clock skewed = trace.clocks().get(1);
            assertThat(Math.abs(skewed.offsetNanos() + TimeUnit.HOURS.toNanos(1)))
                    .isLessThanOrEqualTo(2 * skewed.errorNanos());
            assertThat(trace.durationNanos()).isLessThan(TimeUnit.MINUTES.toNanos(10));
        }
        assertThat(Shell.jeton("replay", hidden.resolve("t"), "--recorded").out())
                .containsPattern("rank 1 on host12: clock corrected by -3(600|599)\\.");
    }
}
