package org.jeton.verifier;

import java.util.List;
import org.jeton.runtime.state.Step;

/**
 * Something wrong with a net.
 *
 * @param name the invariant's, or empty
 * @param report lines that say what and where
 * @param witness steps from the initial state that show it; the last one of a failure fails
 */
public record Finding(Kind kind, String name, String report, List<Step> witness) {
    /** The three kinds of finding. */
    public enum Kind {
        DEADLOCK,
        INVARIANT,
        FAILURE
    }
}
