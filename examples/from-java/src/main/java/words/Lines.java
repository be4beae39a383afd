package words;

import java.util.Arrays;

/** A helper that the net calls. */
public final class Lines {
    private Lines() {}

    public static long words(String line, int shortest) {
        return Arrays.stream(line.split("\\s+"))
                .filter(word -> word.length() >= shortest)
                .count();
    }
}
