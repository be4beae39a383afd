package ants;

import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A round trip: its cities by index in {@code order}, and as the file numbers them. Nobody changes the arrays. */
@SuppressWarnings("ArrayRecordComponent") // Nets compare and copy arrays by content.
public record Tour(long length, int[] order, int[] numbers) {
    /** Of two equally long tours, the first. */
    public static Tour shorter(Tour first, Tour second) {
        return second.length < first.length ? second : first;
    }

    public String route() {
        return IntStream.of(numbers).mapToObj(Integer::toString).collect(Collectors.joining(" "));
    }
}
