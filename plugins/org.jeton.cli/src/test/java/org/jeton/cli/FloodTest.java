package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Flow control holds back what would flood, and nothing else. A net that it stalls hangs here. */
class FloodTest {
    @TempDir
    Path folder;

    private Shell.Result run(String net, String heap, Object... options) throws Exception {
        Path file = Files.writeString(folder.resolve("flow.jeton"), net);
        return new Shell(Shell.JETON, "run", file, List.of(options))
                .with("JETON_JAVA_OPTS", "-Xmx" + heap)
                .run();
    }

    @ParameterizedTest
    @CsvSource({"threads, 1", "threads, 2", "mpi, 2"})
    void setsPassThroughTwoStagesInASmallHeap(String backEnd, int ranks) throws Exception {
        assertThat(run(Files.readString(Shell.net("stages")), "96m", "-n", ranks, "-t", 3, "--on", backEnd))
                .isEqualTo(new Shell.Result(0, "ate 6000\n", ""));
    }

    @Test
    void aLoneWorkerDoesNotFloodAConsumerThatNeedsManyFirings() throws Exception {
        assertThat(run("""
                net Steps;
                place next: int = [0];
                place jobs: byte[];
                place step: int = [0];
                transition produce { in next: i; guard i < 2000; out jobs: new byte[200_000]; out next: i + 1; }
                transition work { in step: n; guard n % 10 > 0; out step: n + 1; }
                transition take { in step: n; guard n % 10 == 0; in jobs: _; out step: n + 1; }
                final invariant eaten = step.equals(List.of(20_000));
                quit when idle;
                """, "64m")).isEqualTo(new Shell.Result(0, "", ""));
    }

    /** Rank 1 takes nothing until rank 0 has done what does not depend on it. */
    @Test
    void aFullWindowHoldsBackOnlyItsSendersAndLowerPriorities() throws Exception {
        assertThat(run("""
                net Overlap;
                import java.nio.file.*;
                param String FLAG;
                place targets: int = [1, 2];
                place more: int = [1, 1, 1];
                place busy: int = [0] @ 1;
                place go: int = [0];
                place asleep: int;
                place panel: byte[];
                place sent: int;
                place low: int = [0];
                java { static void await(String name) throws Exception { while (!Files.exists(Path.of(name))) Thread.sleep(5); } }
                transition sleep { in busy: _; code { Files.createFile(Path.of(FLAG + ".asleep")); await(FLAG); } }
                transition begin { in go: _; code { await(FLAG + ".asleep"); } out asleep: 0; }
                transition send { priority 3; read asleep: _; in targets: to; out panel: new byte[12 << 20] @ to; out sent: to; }
                transition flood { priority 2; read asleep: _; in more: to; code { System.out.println("flood"); } out panel: new byte[1] @ to; }
                transition compute { priority 2; in sent: 1; in sent: 2; code { System.out.println("compute"); } out sent: 3; }
                transition release { priority 2; in sent: 3; code { System.out.println("release"); Files.createFile(Path.of(FLAG)); } }
                transition last { read asleep: _; in low: 0; code { System.out.println("low"); } }
                transition use { in panel: _; }
                quit when idle;
                """, "256m", "-n", 3, "-pFLAG=" + folder.resolve("flag")).lines())
                .containsExactly("flood", "compute", "release", "flood", "flood", "low");
    }

    /** Far more than a rank's allowance is needed at once, while another rank is never idle. */
    @ParameterizedTest
    @ValueSource(strings = {"test blocks: size == 900;", "in done: _;"})
    void aReceiverGetsAllThatItNeeds(String condition) throws Exception {
        assertThat(run("""
                net Gather;
                place next: int = [0] @ 1;
                place blocks: byte[];
                place done: int;
                place beat: int = [0] @ 2;
                transition send {
                    in next: i; guard i < 900;
                    out blocks: new byte[100_000] @ 0; out next: i + 1; out done: [if(i == 899)] 0 @ 0;
                }
                transition collect { %s in blocks: [bulk] every; code { System.out.println(every.size()); } quit; }
                transition tick { inout beat: b; code { Thread.sleep(20); } }
                """.formatted(condition), "256m", "-n", 3)).isEqualTo(new Shell.Result(0, "900\n", ""));
    }

    /** The run is long enough for the optimising JIT to compile the path of a message with an array. */
    @ParameterizedTest
    @CsvSource({"mpi, 2, false, false", "threads, 4, true, false", "threads, 4, true, true"})
    void aFarmWaitsForASlowUserOfItsResultsAndLosesNone(String backEnd, int ranks, boolean dealerWorks, boolean ordered)
            throws Exception {
        assertThat(run("""
                net Large;
                place todo: int = range(0, 700);
                place done: byte[];
                place seen: int = [0];
                subnet farm: Farm<Integer, byte[]> {
                    jobs = todo; results = done; dealerWorks = %s; ordered = %s;
                    work = n -> { Thread.sleep(2); return new byte[1 << 20]; };
                }
                transition save { in done: _; inout seen: n; code { Thread.sleep(5); n++; } }
                final invariant all = seen.equals(List.of(700));
                quit when idle;
                """.formatted(dealerWorks, ordered), "256m", "-n", ranks, "--on", backEnd))
                .isEqualTo(new Shell.Result(0, "", ""));
    }
}
