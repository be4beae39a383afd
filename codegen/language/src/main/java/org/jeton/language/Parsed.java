package org.jeton.language;

import java.util.List;
import org.jeton.language.model.Net;
import org.jeton.language.model.Problem;
import org.jspecify.annotations.Nullable;

/**
 * What a text turned out to hold.
 *
 * @param net null if it needs a {@code net NAME;} and has no readable one, or a limit is exceeded; after other syntax errors it lacks
 *     only the statements and lines that have them
 * @param problems in the order of the file
 * @param hasSyntaxErrors whether some of the text could not be read, so that {@code net} may not be all of it
 */
public record Parsed(@Nullable Net net, List<Problem> problems, boolean hasSyntaxErrors) {
    public boolean hasErrors() {
        return problems.stream().anyMatch(Problem::isError);
    }
}
