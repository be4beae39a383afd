package org.jeton.resolver;

import java.util.List;
import org.jeton.language.model.Text;

/**
 * What all tracing labels say about one place or transition.
 *
 * @param present whether any names it
 * @param values those of a token, or of the start of a firing
 */
public record TracingLabel(boolean present, List<NamedValue> values, List<NamedValue> endValues) {
    static final TracingLabel NONE = new TracingLabel(false, List.of(), List.of());

    /** {@code name = EXPR;}. */
    public record NamedValue(Origin origin, String name, Text expression) {}
}
