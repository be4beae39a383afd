package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** With a read-only home, as on a cluster's nodes, the tools work among the temporary files and tidy up there. */
class UnwritableCacheTest {
    @TempDir
    Path folder;

    @TempDir
    Path temporary;

    @BeforeEach
    void writeTheNet() throws Exception {
        Files.writeString(folder.resolve("net.jeton"), """
                net Once;
                param String THEN = "fail";
                place start: int = [1];
                transition act {
                    in start: _;
                    code {
                        switch (THEN) {
                            case "exit" -> System.exit(0);
                            case "write" -> java.nio.file.Files.writeString(java.nio.file.Path.of("said.txt"), "hello");
                            default -> throw new IllegalStateException("planted");
                        }
                    }
                    quit;
                }
                """);
    }

    private Shell.Result jeton(String words) throws Exception {
        return new Shell(Shell.JETON, List.of(words.split(" ")), "net.jeton")
                .in(folder)
                .with("JETON_CACHE", folder.resolve("net.jeton/cache").toString())
                .with("JETON_JAVA_OPTS", "-Djava.io.tmpdir=" + temporary)
                .run();
    }

    @ParameterizedTest
    @CsvSource({
        "run, 1, planted",
        "run -pTHEN=exit, 1, System.exit",
        "predict, 1, planted",
        "verify, 3, planted",
        "verify -pTHEN=exit, 3, System.exit"
    })
    void aFailureLeavesNoTemporaryFiles(String words, int exit, String cause) throws Exception {
        Shell.Result result = jeton(words);

        assertThat(result.err()).contains(cause);
        assertThat(result.exit()).isEqualTo(exit);
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void whatANetWritesStillGoesToAScratchFolderThatStays() throws Exception {
        Shell.Result result = jeton("predict -pTHEN=write");

        assertThat(result.exit()).as(result.err()).isZero();
        assertThat(result.err()).contains(temporary.toString());
        assertThat(folder.resolve("said.txt")).doesNotExist();
        try (Stream<Path> files = Files.walk(temporary)) {
            assertThat(files.filter(file -> file.endsWith("said.txt"))
                            .map(file -> file.toFile().length()))
                    .containsExactly(5L);
        }
    }
}
