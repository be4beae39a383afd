package words;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jeton.runtime.embed.Marking;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WordCountTest {
    private static final List<String> LINES = List.of("a token in a place", "fires");

    @Test
    void countsTheWordsThatAreLongEnough() throws InterruptedException {
        assertEquals(6, WordCount.count(LINES, 1));
        assertEquals(3, WordCount.count(LINES, 3));
    }

    @Test
    void aLaterLineMayBeAddedFirst() throws InterruptedException {
        Marking reached = WordCount.NET.put("lines", LINES).play(Path.of("src/test/resources/overtaking.seq"));

        assertEquals(List.of(1L), reached.tokens("total", Long.class));
        assertEquals(List.of("a token in a place"), reached.tokens("dealt", 1, String.class));
    }

    @Test
    void aRunCanBeTraced(@TempDir Path folder) throws IOException, InterruptedException {
        Path trace = folder.resolve("words.trace");
        Marking end = WordCount.NET.ranks(2).put("lines", LINES).trace(trace);

        assertEquals(List.of(6L), end.tokens("total", Long.class));
        assertTrue(Files.size(trace) > 0);
    }

    @Test
    void noOrderOfEventsGoesWrong(@TempDir Path folder) throws InterruptedException {
        String verdict = WordCount.NET.ranks(3).parameter("LINE", "two words").verify(folder.resolve("witness.seq"));

        assertTrue(verdict.startsWith("No deadlock"), verdict);
    }
}
