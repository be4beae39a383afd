package org.jeton.analysis.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
    private static final Path SAMPLE = Path.of("src/test/resources/org/jeton/analysis/board/version-1.board");
    private static final Board BOARD = new Board(
            List.of(
                    View.of(Kind.DURATIONS)
                            .narrowedTo(Selection.of(
                                    Subject.arc("jobs", "work"), Subject.between(Subject.Type.TIME, 0, 5000)))
                            .with(Option.SCALE, "log")
                            .with(Option.COLOUR, "value task"),
                    View.of(Kind.NET)),
            List.of(Selection.of(new Subject(Subject.Type.TASK, "é \"7\""))));

    @TempDir
    Path folder;

    @Test
    void theFirstVersionOpensHoweverItWasSaved() throws IOException {
        assertThat(Board.load(SAMPLE)).isEqualTo(BOARD);
        String resaved =
                "\uFEFF" + Files.readString(SAMPLE).replace("\n", "\r\n").replace("  ", "\t");
        assertThat(Board.load(Files.writeString(folder.resolve("my é.board"), resaved)))
                .isEqualTo(BOARD);
        assertThat(Board.load(Files.writeString(folder.resolve("wide.board"), resaved, StandardCharsets.UTF_16LE)))
                .isEqualTo(BOARD);
    }

    @Test
    void whatIsSavedComesBack() throws IOException {
        BOARD.save(folder.resolve("b.board"));
        assertThat(Board.load(folder.resolve("b.board"))).isEqualTo(BOARD);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            "jetonBoard": 1 ~ "jetonBoard": 2 ~ : error: a later Jeton
            "jetonBoard"    ~ "other"         ~ : error: this is not a saved board
            "NET",          ~ "NET"           ~ :9:21: error: the board is not valid JSON
            "NET"           ~ "PIE"           ~ : error: the board is damaged: a view needs a kind
            0..5000         ~ soon            ~ : error: the board is damaged: 'soon' names no time
            """)
    void aBadBoardIsRefusedByName(String part, String instead, String message) throws IOException {
        Path file = Files.writeString(
                folder.resolve("bad.board"), Files.readString(SAMPLE).replace(part, instead));
        assertThatThrownBy(() -> Board.load(file)).hasMessageStartingWith(file + message);
    }

    @Test
    void noMutationGetsPastAsAnythingButAnError() throws IOException {
        Random random = new Random(3);
        String text = Files.readString(SAMPLE);
        Path file = folder.resolve("mutated.board");
        int refused = 0;
        for (int round = 0; round < 400; round++) {
            int at = random.nextInt(text.length());
            String insert = List.of("", "null", "[", "{}", "\"", "1e999", "[".repeat(5000))
                    .get(random.nextInt(7));
            Files.writeString(
                    file,
                    text.substring(0, at) + insert + text.substring(Math.min(text.length(), at + random.nextInt(12))));
            try {
                Board.load(file)
                        .views()
                        .forEach(view -> assertThat(view.title()).isNotEmpty());
            } catch (IOException e) {
                assertThat(e.getMessage())
                        .startsWith(file.toString())
                        .contains("error: ")
                        .doesNotContain("Exception");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(200);
    }
}
