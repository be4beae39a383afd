package org.jeton.resolver;

import java.util.Set;
import org.jeton.language.model.Init;
import org.jeton.language.model.Ranks;
import org.jeton.language.model.Text;
import org.jspecify.annotations.Nullable;

/**
 * A place.
 *
 * @param index its position in {@link ResolvedNet#places}
 * @param declaration null if lines name a place that the net lacks, so that their transitions can be checked all the same
 */
public record ResolvedPlace(
        int index, String name, Origin origin, @Nullable Declared declaration, Set<Use> uses, TracingLabel label) {
    /**
     * What its statement says.
     *
     * @param ranks those that get the initial tokens, by its own {@code @} or its area's; null for rank 0
     */
    public record Declared(
            Text name,
            Text type,
            @Nullable Text key,
            @Nullable Text order,
            @Nullable Init init,
            @Nullable Ranks ranks) {}

    /** What the rest of the net does with it. */
    public enum Use {
        /** A token can leave from behind the first, or is looked up. */
        INDEXED,
        /** A line picks by sender alone. */
        PICKED_BY_SOURCE,
        /** Which rank sent a token makes a difference to a line. */
        SOURCE_READ,
        /** Its tokens are sent, copied, previewed or gathered for an invariant. */
        ENCODED
    }

    public boolean is(Use use) {
        return uses.contains(use);
    }
}
