package org.jeton.runtime.engine;

import java.util.List;
import java.util.Locale;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.codec.Scalar;
import org.jeton.runtime.place.Place;

/** A rank's tokens, for an application that runs the net. No worker may be at work on the rank. */
public final class RankTokens {
    private RankTokens() {}

    /** Appends tokens to the place with an index. */
    @SuppressWarnings("unchecked") // An object of a wrong class fails the firing that takes it.
    public static void add(Rank rank, int place, List<?> tokens) {
        Place<Object> queue = (Place<Object>) rank.places.get(place);
        Scalar scalar = queue.type().scalar();
        for (Object token : tokens) {
            if (scalar != null && !scalar.box(0).getClass().isInstance(token)) {
                throw new BadInputException(
                        "place " + queue.name() + " holds " + scalar.name().toLowerCase(Locale.ROOT)
                                + ", so it cannot take a " + token.getClass().getSimpleName());
            }
            queue.add(token);
        }
    }

    /** By place. */
    public static List<List<Object>> of(Rank rank) {
        return rank.places.stream()
                .map(place -> RankInspector.tokens(place, Integer.MAX_VALUE))
                .toList();
    }
}
