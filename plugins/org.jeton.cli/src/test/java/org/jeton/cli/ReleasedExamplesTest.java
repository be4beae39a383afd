package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The examples of 0.1.0, unchanged, print what they printed then. */
class ReleasedExamplesTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void unpack() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(Path.of("src/test/resources/examples-0.1.0.zip"));
                Stream<Path> files = Files.walk(zip.getPath("/"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = folder.resolve("examples" + file);
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
    }

    static List<String> examples() throws IOException {
        try (Stream<Path> folders = Files.list(folder.resolve("examples"))) {
            return folders.map(each -> each.getFileName().toString()).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    void printsItsExpectedResult(String name) throws Exception {
        Path net = folder.resolve("examples").resolve(name).resolve(name + ".jeton");
        List<String> expected = Files.readAllLines(net.resolveSibling("expected.txt"));
        List<String> options = List.of(expected.getFirst().substring(1).strip().split(" +"));

        assertThat(new Shell(Shell.JETON, "run", net, options).in(folder).run())
                .isEqualTo(new Shell.Result(0, String.join("\n", expected.subList(1, expected.size())) + "\n", ""));
    }
}
