package org.jeton.runtime.state;

import java.util.List;
import java.util.stream.Stream;

/**
 * One row of a token's tree.
 *
 * @param name a field, an index or a key
 * @param children how many rows it opens into
 */
public record TokenRow(String name, String type, String text, int children) {
    /** The most rows that one question gets. */
    public static final int PAGE = 100;

    /**
     * Where a row is.
     *
     * @param place the place on that rank, or empty for the packets on their way to it
     * @param source for packets, their sender
     * @param path the index of a row at each level; the first level is the tokens, or the packets
     */
    public record Address(int rank, String place, int source, List<Integer> path) {
        public static Address ofPlace(int rank, String place) {
            return new Address(rank, place, 0, List.of());
        }

        public static Address ofChannel(int from, int to) {
            return new Address(to, "", from, List.of());
        }

        public Address child(int index) {
            return new Address(
                    rank,
                    place,
                    source,
                    Stream.concat(path.stream(), Stream.of(index)).toList());
        }
    }
}
