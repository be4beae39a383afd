package org.jeton.runtime.embed;

import java.util.List;
import java.util.stream.IntStream;

/** The tokens that a run or a sequence has left in the places. Those that were still on their way are not among them. */
public final class Marking {
    private final List<String> places;
    private final List<List<List<Object>>> tokens;

    Marking(List<String> places, List<List<List<Object>>> tokens) {
        this.places = places;
        this.tokens = tokens;
    }

    /**
     * {@return a place's tokens on all ranks, in rank order}
     *
     * @param type their class, or for a primitive type its box
     * @throws NetException if there is no such place
     * @throws ClassCastException if a token is of another class
     */
    public <T> List<T> tokens(String place, Class<T> type) {
        return IntStream.range(0, tokens.size())
                .boxed()
                .flatMap(rank -> tokens(place, rank, type).stream())
                .toList();
    }

    /** {@return the same on one rank, in the order of its queue} */
    public <T> List<T> tokens(String place, int rank, Class<T> type) {
        return tokens.get(rank).get(indexOf(place, places)).stream()
                .map(type::cast)
                .toList();
    }

    static int indexOf(String place, List<String> places) {
        if (!places.contains(place)) {
            throw new NetException(
                    NetException.Kind.BAD_INPUT,
                    "error: the net has no place " + place + "; it has " + String.join(", ", places));
        }
        return places.indexOf(place);
    }
}
