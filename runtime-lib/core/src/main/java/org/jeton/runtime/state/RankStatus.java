package org.jeton.runtime.state;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a rank of a real run is doing, as another thread sees it without stopping it.
 *
 * @param firings those whose code is running
 * @param waiting what its other workers wait for, as the rest of a sentence; empty if none waits
 */
public record RankStatus(int rank, List<Unfinished> firings, String waiting) {
    /** A younger firing is no reason for a report. */
    public static final long NOTABLE_NANOS = 500_000_000;

    private static final int MOST_FIRINGS = 32;
    private static final int MOST_WAITS = 32;

    /**
     * A firing under way.
     *
     * @param nanos how long it has at least been running
     * @param tokens as {@code NAME = TEXT}, with any change that the code has made to them
     * @param stack the innermost frame first
     */
    public record Unfinished(int worker, String transition, long nanos, List<String> tokens, List<String> stack) {}

    /** Those of one process, as they travel. */
    public record OfProcess(List<RankStatus> ranks) {}

    /** The age of the oldest firing, or 0. */
    public static long oldest(Collection<RankStatus> ranks) {
        return ranks.stream()
                .flatMap(status -> status.firings.stream())
                .mapToLong(Unfinished::nanos)
                .max()
                .orElse(0);
    }

    /** The oldest firings first, and then the waiting ranks; empty unless some firing is notable. */
    public static String report(Collection<RankStatus> ranks) {
        List<Map.Entry<Integer, Unfinished>> firings = ranks.stream()
                .flatMap(status -> status.firings.stream().map(firing -> Map.entry(status.rank, firing)))
                .sorted(Comparator.<Map.Entry<Integer, Unfinished>>comparingLong(entry -> -entry.getValue().nanos)
                        .thenComparing(Map.Entry::getKey))
                .toList();
        if (oldest(ranks) < NOTABLE_NANOS) {
            return "";
        }
        List<String> waits = waits(ranks);
        return Stream.of(
                        firings.stream().limit(MOST_FIRINGS).map(entry -> describe(entry.getKey(), entry.getValue())),
                        more(firings.size() - MOST_FIRINGS, "younger firings"),
                        waits.stream().limit(MOST_WAITS),
                        more(waits.size() - MOST_WAITS, "more ranks or rows of ranks that wait"))
                .flatMap(lines -> lines)
                .collect(Collectors.joining());
    }

    private static Stream<String> more(int count, String what) {
        return count > 0 ? Stream.of("and " + count + " " + what + "\n") : Stream.of();
    }

    private static String describe(int rank, Unfinished firing) {
        StringBuilder text = new StringBuilder(String.format(
                Locale.ROOT,
                "rank %d%s: %s has been firing for %.1f s%s\n",
                rank,
                firing.worker == 0 ? "" : ", worker " + firing.worker,
                firing.transition,
                (double) firing.nanos / 1e9,
                firing.tokens.isEmpty() ? "" : ", with " + String.join(", ", firing.tokens)));
        firing.stack.forEach(frame -> text.append('\t').append(frame).append('\n'));
        return text.toString();
    }

    /** Neighbours that wait for the same share a line. */
    private static List<String> waits(Collection<RankStatus> ranks) {
        List<RankStatus> waiting = ranks.stream()
                .filter(status -> !status.waiting.isEmpty())
                .sorted(Comparator.comparingInt(RankStatus::rank))
                .toList();
        List<String> lines = new ArrayList<>();
        for (int first = 0, last = 0; first < waiting.size(); first = ++last) {
            RankStatus status = waiting.get(first);
            while (last + 1 < waiting.size()
                    && waiting.get(last + 1).rank == waiting.get(last).rank + 1
                    && waiting.get(last + 1).waiting.equals(status.waiting)) {
                last++;
            }
            lines.add((first == last
                            ? "rank " + status.rank
                            : "each of ranks " + status.rank + " to " + waiting.get(last).rank)
                    + " " + status.waiting + "\n");
        }
        return lines;
    }
}
