package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever befalls one rank ends the run, names the rank, and leaves no process. */
class FaultsTest {
    private static Shell faults(String backEnd, String fault) throws IOException {
        return new Shell(Shell.JETON, "run", Shell.net("faults"), "-n", 3, "--on", backEnd, "-pFAULT=" + fault)
                .with("JETON_JAVA_OPTS", "-Xmx128m");
    }

    private static List<Long> pids(String line) {
        return Stream.of(line.replaceAll("[\\[\\] ]", "").split(","))
                .map(Long::valueOf)
                .toList();
    }

    /** An orphan stays listed, without a command, until the system has reaped it. */
    private static boolean isRunning(long pid) {
        return ProcessHandle.of(pid)
                .flatMap(process -> process.info().command())
                .isPresent();
    }

    static Stream<org.junit.jupiter.params.provider.Arguments> faultsOnEveryBackEnd() {
        Map<String, String> messages =
                new TreeMap<>(Map.of("throw", "on purpose", "exit", "System.exit", "memory", "OutOfMemoryError"));
        return Stream.of("threads", "sequential", "mpj", "mpi")
                .flatMap(backEnd -> messages.entrySet().stream()
                        .map(fault -> org.junit.jupiter.params.provider.Arguments.of(
                                backEnd, fault.getKey(), fault.getValue())));
    }

    @ParameterizedTest
    @MethodSource("faultsOnEveryBackEnd")
    void aFailingRankEndsAll(String backEnd, String fault, String message) throws Exception {
        // On one thread, rank 2 would compute for ever before rank 1 had its turn.
        Shell.Result result = backEnd.equals("sequential")
                ? new Shell(Shell.JETON, "run", Shell.net("faults"), "-n", 2, "--on", backEnd, "-pFAULT=" + fault)
                        .with("JETON_JAVA_OPTS", "-Xmx128m")
                        .run()
                : faults(backEnd, fault).run();
        assertThat(result.exit()).as(result.err()).isEqualTo(1);
        assertThat(result.err()).startsWith(Shell.net("faults") + ":").contains("rank 1, transition act", message);
        assertThat(pids(result.out().strip())).noneMatch(FaultsTest::isRunning);
    }

    @Test
    void aFailingRankOfSeveralWorkersEndsAllUnderTheUsersMpirun(@TempDir Path built) throws Exception {
        assertThat(Shell.jeton("build", Shell.net("faults"), "-o", built).exit())
                .isZero();
        Shell.Result result =
                Shell.mpirun(3, built.resolve("run"), "-t", 2, "-pFAULT=throw").run();
        assertThat(result.exit()).as(result.err()).isEqualTo(1);
        assertThat(result.err()).contains("rank 1, transition act", "on purpose");
        List<Long> pids = pids(result.lines().getFirst());
        Shell.await(() -> pids.stream().noneMatch(FaultsTest::isRunning));
    }

    @ParameterizedTest
    @ValueSource(strings = {"mpj", "mpi"})
    void aKilledRankEndsAll(String backEnd) throws Exception {
        Shell shell = faults(backEnd, "none");
        shell.start();
        List<Long> pids = pids(shell.firstLine());
        ProcessHandle.of(pids.get(1)).orElseThrow().destroyForcibly();
        Shell.Result result = shell.finish();
        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err()).contains("rank 1 died");
        assertThat(pids).noneMatch(FaultsTest::isRunning);
    }

    @ParameterizedTest
    @CsvSource({"threads, false", "mpj, false", "mpi, false", "mpj, true", "mpi, true"})
    void ranksEndWithTheirLauncher(String backEnd, boolean killed) throws Exception {
        Shell shell = faults(backEnd, "none");
        Process launcher = shell.start();
        List<Long> pids = pids(shell.firstLine());
        if (killed) {
            launcher.destroyForcibly();
            Shell.await(() -> pids.stream().noneMatch(FaultsTest::isRunning));
        } else {
            launcher.destroy();
        }
        Shell.Result result = shell.finish();
        assertThat(result.exit()).isEqualTo(killed ? 137 : 143);
        assertThat(result.err())
                .contains(killed ? "" : "The run was interrupted.")
                .doesNotContain("error");
        assertThat(pids).noneMatch(FaultsTest::isRunning);
    }
}
