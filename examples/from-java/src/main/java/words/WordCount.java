package words;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jeton.runtime.embed.BuiltNet;

/** Counts a file's words with a net. */
public final class WordCount {
    static final BuiltNet NET = BuiltNet.in(Path.of("target/jeton/words"));

    private WordCount() {}

    static long count(List<String> lines, int shortest) throws InterruptedException {
        return NET.ranks(4)
                .parameter("SHORTEST", shortest)
                .put("lines", lines)
                .run()
                .tokens("total", Long.class)
                .getFirst();
    }

    public static void main(String[] files) throws IOException, InterruptedException {
        for (String file : files) {
            System.out.println(count(Files.readAllLines(Path.of(file)), 1) + " " + file);
        }
    }
}
