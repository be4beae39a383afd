package org.jeton.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jeton.runtime.state.Step;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SequenceTest {
    private static final Path SAMPLE = Path.of("src/test/resources/version-1.seq");

    @Test
    void readsVersion1() {
        assertThat(Sequence.read(SAMPLE))
                .isEqualTo(new Sequence(
                        OptionalInt.of(3),
                        OptionalInt.of(2),
                        Map.of("LIMIT", "40", "TITLE", "a # b \"c\" \\ é"),
                        List.of(
                                Step.start(0, 0, "divide"),
                                Step.finish(0, 0),
                                Step.receive(1, 0),
                                Step.start(1, 1, "search"),
                                Step.finish(1, 1)),
                        List.of(7, 8, 9, 10, 10)));
    }

    @Test
    void readsAFileAsWindowsSavesIt(@TempDir Path folder) throws IOException {
        String text = "\uFEFF" + Files.readString(SAMPLE).replace("\n", " \r\n").replace(" start ", "\tstart\t");
        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE)) {
            assertThat(Sequence.read(Files.writeString(folder.resolve("é x.seq"), text, charset)))
                    .isEqualTo(Sequence.read(SAMPLE));
        }
    }

    @Test
    void whatIsWrittenCanBeReadBack(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("long.seq");
        Step step = Step.start(0, 0, "t".repeat(1000));
        Sequence.write(file, 1, 1, Map.of(), Stream.generate(() -> step).limit(70_000));
        assertThat(Files.size(file)).isGreaterThan(64 << 20);
        Sequence read = Sequence.read(file);
        assertThat(read.steps()).hasSize(70_000).endsWith(step);
        assertThat(read.lines().getLast()).isEqualTo(70_003);
    }

    @Property(seed = "3", tries = 200)
    void anyParameterValueComesBack(
            @ForAll String anything,
            @ForAll @net.jqwik.api.constraints.Chars({'"', '\\', '#', ' ', '\n', '\r', '\u2028', 'n', '='})
                    String awkward)
            throws IOException {
        Path file = Path.of("target", "values.seq");
        Map<String, String> values = Map.of("A", anything, "B", awkward);
        Sequence.write(file, 1, 1, values, Stream.of());
        assertThat(Sequence.read(file).parameters()).isEqualTo(values);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0 strat t",
                "0 start",
                "0 finish t",
                "0 receive x",
                "ranks 0",
                "ranks",
                "param X",
                "param X=\"a",
                "-1 finish",
                "99999999999 finish",
                "# Jeton control sequence, version 3",
                "# Jeton control sequence, version 10"
            })
    void namesTheLineThatIsWrong(String line) {
        assertThatThrownBy(() -> Sequence.parse("a.seq", "0 finish\n\n" + line))
                .hasMessageStartingWith("a.seq:3: error: ");
    }

    @Test
    void takesWordsAfterTheVersionAsAComment() {
        assertThat(Sequence.parse("a.seq", "# Jeton control sequence, version 1 (the slow run)\n0 finish")
                        .steps())
                .hasSize(1);
    }

    @Test
    void writesToAPipe(@TempDir Path folder) throws Exception {
        Path pipe = folder.resolve("pipe");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        Process reader = new ProcessBuilder("cat", pipe.toString()).start();
        Sequence.write(pipe, 1, 1, Map.of(), Stream.of(Step.finish(0, 0)));
        assertThat(reader.inputReader().lines()).endsWith("0 finish");
    }

    @Test
    void theSecondFormatHasChoices() {
        assertThat(Sequence.read(Path.of("src/test/resources/version-2.seq")).steps())
                .containsExactly(Step.start(0, 0, "draw").withChoice(3), Step.finish(0, 0));
    }
}
