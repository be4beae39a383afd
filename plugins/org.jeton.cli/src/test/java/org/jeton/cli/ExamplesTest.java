package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every example prints what its {@code expected.txt} says: in one JVM and in several, or with {@code examples.everywhere} on all back ends. */
class ExamplesTest {
    static List<Path> examples() throws IOException {
        try (Stream<Path> folders = Files.list(Shell.ROOT.resolve("examples"))) {
            return folders.filter(folder -> Files.isDirectory(folder) && !Files.exists(folder.resolve("pom.xml")))
                    .sorted()
                    .map(folder -> folder.resolve(folder.getFileName() + ".jeton"))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    void printsItsExpectedResult(Path net) throws Exception {
        List<String> expected = Files.readAllLines(net.resolveSibling("expected.txt"));
        List<String> options = List.of(expected.getFirst().substring(1).strip().split(" +"));
        for (String backEnd : Boolean.getBoolean("examples.everywhere")
                ? List.of("threads", "sequential", "mpj", "mpi")
                : examples().indexOf(net) % 2 == 0 ? List.of("threads", "mpj") : List.of("sequential", "mpi")) {
            assertThat(Shell.jeton("run", net, options, "--on", backEnd))
                    .as(backEnd)
                    .isEqualTo(new Shell.Result(0, String.join("\n", expected.subList(1, expected.size())) + "\n", ""));
        }
    }

    @Test
    void areFormattedAndFreeOfWarnings() throws Exception {
        assertThat(new Shell(Shell.JETON, "format", "--check", examples()).run())
                .isEqualTo(new Shell.Result(0, "", ""));
        assertThat(new Shell(Shell.JETON, "check", examples()).run()).isEqualTo(new Shell.Result(0, "", ""));
    }

    @Test
    void heatFlowIsTheSameOnAnyNumberOfRanks() throws Exception {
        Set<Shell.Result> results = new HashSet<>();
        for (int ranks : List.of(1, 2, 5, 11)) {
            results.add(Shell.jeton(
                    "run", "examples/heatflow/heatflow.jeton", "-n", ranks, "-pWIDTH=30", "-pHEIGHT=9", "-pSTEPS=40"));
        }
        assertThat(results)
                .singleElement()
                .matches(result -> result.exit() == 0 && !result.out().isEmpty());
    }
}
