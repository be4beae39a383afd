package ants;

import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * A symmetric travelling salesman problem. Cities are indexed from 0; {@code numbers} holds what their file calls them.
 */
@SuppressWarnings("ArrayRecordComponent") // Nets compare and copy arrays by content.
public record Cities(int[] numbers, int[][] distances) {
    int count() {
        return numbers.length;
    }

    /** For each city, at most {@code limit} others, the nearest first. */
    int[][] neighbours(int limit) {
        return IntStream.range(0, count())
                .mapToObj(city -> IntStream.range(0, count())
                        .filter(other -> other != city)
                        .boxed()
                        .sorted(Comparator.comparingInt(other -> distances[city][other]))
                        .limit(limit)
                        .mapToInt(Integer::intValue)
                        .toArray())
                .toArray(int[][]::new);
    }

    long length(int[] order) {
        long length = 0;
        for (int i = 0; i < order.length; i++) {
            length += distances[order[i]][order[(i + 1) % order.length]];
        }
        return length;
    }

    /** The round trip in its one spelling: from the first city, towards the earlier of its two neighbours. */
    Tour tour(int[] order) {
        int count = count();
        int start =
                IntStream.range(0, count).filter(i -> order[i] == 0).findFirst().orElseThrow();
        int step = order[(start + 1) % count] <= order[(start + count - 1) % count] ? 1 : -1;
        int[] turned = IntStream.range(0, count)
                .map(i -> order[Math.floorMod(start + step * i, count)])
                .toArray();
        return new Tour(
                length(order),
                turned,
                IntStream.of(turned).map(city -> numbers[city]).toArray());
    }
}
