package words;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import org.jeton.runtime.embed.Marking;
import org.junit.jupiter.api.Test;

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
}
