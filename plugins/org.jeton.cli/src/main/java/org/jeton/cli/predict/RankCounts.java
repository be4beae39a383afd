package org.jeton.cli.predict;

import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.options.NetSettings;

/** Lists of numbers of ranks, as users type them. */
final class RankCounts {
    private static final Pattern ITEM = Pattern.compile("(\\d{1,4})(?:\\.\\.(\\d{1,4}))?");

    private RankCounts() {}

    /** Reads {@code 8}, {@code 1,2,6}, or {@code 1..12}, which doubles: 1, 2, 4, 8, 12. */
    static NavigableSet<Integer> parse(String text) {
        NavigableSet<Integer> counts = new TreeSet<>();
        for (String item : text.split(",", -1)) {
            Matcher range = ITEM.matcher(item.strip());
            int from = range.matches() ? Integer.parseInt(range.group(1)) : 0;
            int to = from > 0 && range.group(2) != null ? Integer.parseInt(range.group(2)) : from;
            if (from < 1 || to < from || to > NetSettings.MOST) {
                throw new BadInputException("-n takes numbers from 1 to " + NetSettings.MOST
                        + ", as 8, 1,2,6 or 1..64, not '" + text + "'");
            }
            IntStream.iterate(from, count -> count < to, count -> 2 * count).forEach(counts::add);
            counts.add(to);
        }
        return counts;
    }
}
