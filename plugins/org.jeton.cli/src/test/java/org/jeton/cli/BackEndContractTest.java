package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One contract, which every back end must keep. */
class BackEndContractTest {
    @ParameterizedTest
    @ValueSource(strings = {"threads", "sequential", "mpj", "mpi"})
    @Alone
    void messagesArriveWholeAndInOrder(String backEnd) throws Exception {
        assertThat(Shell.jeton("run", Shell.net("contract"), "-n", 3, "-t", 2, "--on", backEnd))
                .isEqualTo(new Shell.Result(0, "3 ranks got everything\n", ""));
    }

    @Test
    @Alone
    void mpiAloneKeepsItTooAndSharedMemoryLeavesNoFile() throws Exception {
        Set<String> before = Set.of(new File("/dev/shm").list());
        for (String sharing : List.of("off", "on")) {
            Shell shell = new Shell(Shell.JETON, "run", Shell.net("contract"), "-n", 2, "--on", "mpi");
            assertThat(shell.with("JETON_SHARED_MEMORY", sharing).run())
                    .isEqualTo(new Shell.Result(0, "2 ranks got everything\n", ""));
        }
        assertThat(new File("/dev/shm").list()).noneMatch(name -> name.startsWith("jeton-") && !before.contains(name));
    }

    @ParameterizedTest
    @ValueSource(strings = {"threads", "sequential", "mpj", "mpi"})
    void outputComesInWholeLinesAndAfterItsCauses(String backEnd) throws Exception {
        Shell.Result result = new Shell(Shell.JETON, "run", Shell.net("chatter"), "-n", 3, "--on", backEnd)
                .with("LC_ALL", "C")
                .run();
        assertThat(result.lines()).as(result.err()).hasSize(180);
        assertThat(result.lines().subList(0, 30))
                .isEqualTo(IntStream.range(0, 30)
                        .mapToObj(turn -> "turn " + turn + " é")
                        .toList());
        assertThat(result.lines().subList(30, 180))
                .allMatch(line -> line.equals(line.substring(0, 1).repeat(10_000)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"threads", "sequential", "mpj", "mpi"})
    void staticsDefaultsStreamsAndQuitsAreAlike(String backEnd, @TempDir Path folder) throws Exception {
        Path trace = folder.resolve("alike.trace");
        Shell.Result result = new Shell(
                        Shell.JETON, "run", Shell.net("alike"), "-n", 3, "--on", backEnd, "--trace", trace)
                .typing("typed")
                .run();
        assertThat(result.exit()).as(result.err()).isZero();
        assertThat(result.lines())
                .containsExactlyInAnyOrder("0 30 true typed 1", "1 30 true null 1", "2 30 true null 1");
        assertThat(Shell.jeton("replay", trace, "--recorded").out()).contains("the run has quit", "running save");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sim", "predict"})
    void theyAreAlikeInTheToolsToo(String tool) throws Exception {
        Shell.Result result = new Shell(Shell.JETON, tool, Shell.net("alike"), "-n", 3)
                .typing("run")
                .run();
        assertThat(result.exit()).as(result.err()).isZero();
        assertThat(result.out() + result.err())
                .contains("0 30 true ", "1 30 true null 1", "2 30 true null 1")
                .doesNotContain("broken");
    }

    @ParameterizedTest
    @ValueSource(strings = {"threads", "sequential", "mpj", "mpi"})
    void aDeadlockIsReportedForAllRanks(String backEnd, @TempDir Path folder) throws Exception {
        Path net = Files.writeString(
                folder.resolve("stuck.jeton"),
                "net Stuck;\nplace a: int = [41];\nplace b: int;\ntransition t { in a: x; out b: x + 1 @ 1; }\n");
        Shell.Result result = Shell.jeton("run", net, "-n", 2, "--on", backEnd);
        assertThat(result.exit()).isEqualTo(3);
        assertThat(result.err()).startsWith(net + ": deadlock").contains("rank 1:\n  b holds 1 token: 42");
    }

    @ParameterizedTest
    @CsvSource({
        "threads, 3, false",
        "threads, 2, true",
        "sequential, 3, false",
        "mpj, 3, false",
        "mpj, 2, true",
        "mpi, 3, false",
        "mpi, 2, true"
    })
    void aFloodPassesThroughASmallHeap(String backEnd, int ranks, boolean both) throws Exception {
        Shell shell = new Shell(
                Shell.JETON,
                "run",
                Shell.net("flood"),
                "-n",
                ranks,
                "--on",
                backEnd,
                "-pMEGABYTES=600",
                "-pBOTH=" + both);
        Shell.Result result = shell.with("JETON_JAVA_OPTS", "-Xmx96m").run();
        assertThat(result).isEqualTo(new Shell.Result(0, "ate 600 MB\n".repeat(both ? ranks : 1), ""));
    }

    @ParameterizedTest
    @CsvSource({"threads, false", "threads, true", "sequential, false", "mpj, false", "mpi, false"})
    void flowControlLetsANetHoard(String backEnd, boolean busy) throws Exception {
        Shell shell = new Shell(Shell.JETON, "run", Shell.net("hoard"), "-n", 2, "--on", backEnd, "-pBUSY=" + busy);
        assertThat(shell.with("JETON_JAVA_OPTS", "-Xmx200m").run()).isEqualTo(new Shell.Result(0, "hoarded\n", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"mpj", "mpi"})
    void ranksRunAcrossTwoHosts(String backEnd, @TempDir Path folder) throws Exception {
        Path twoHosts = Shell.ROOT.resolve("releng/two-hosts");
        Shell.assumeNamespaces();
        Path hosts = Files.writeString(folder.resolve("hosts"), "host11 slots=2\n10.77.0.12\n");
        Path net = Files.writeString(folder.resolve("where é.jeton"), """
                net Where;
                param String WORD;
                place go: int = [0] @ all;
                place names: List<String>;
                transition ask { in go: _; out names: [gather] java.net.InetAddress.getLocalHost().getHostName() + WORD @ 2; }
                transition show { in names: all; code { System.out.println(all); } quit; }
                """);
        List<Object> options = List.of("-n", 3, "--on", backEnd, "--hosts", hosts);
        assertThat(new Shell(twoHosts, Shell.JETON, "run", net, options, "-pWORD='$é").run())
                .isEqualTo(new Shell.Result(0, "[host11'$é, host11'$é, host12'$é]\n", ""));
        assertThat(new Shell(twoHosts, Shell.JETON, "run", Shell.net("contract"), options).run())
                .isEqualTo(new Shell.Result(0, "3 ranks got everything\n", ""));
    }
}
