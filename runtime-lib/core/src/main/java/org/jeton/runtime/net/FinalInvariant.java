package org.jeton.runtime.net;

import java.util.List;
import java.util.function.Predicate;
import org.jeton.runtime.place.Place;

/**
 * A condition on the end of a run.
 *
 * @param offset where its name is in the net's text
 * @param places those that it names
 */
public record FinalInvariant(
        String name, int offset, List<Place<?>> places, Predicate<ObserverRegistry.Everywhere> holds) {
    /** One that throws does not hold. */
    public boolean holdsIn(ObserverRegistry.Everywhere state) {
        try {
            return holds.test(state);
        } catch (RuntimeException | AssertionError _) {
            return false;
        }
    }
}
