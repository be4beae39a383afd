package org.jeton.diagram;

import java.util.List;
import org.jeton.diagram.layout.DiagramBuilder;
import org.jeton.diagram.model.Diagram;
import org.jeton.language.NetParser;
import org.jeton.language.model.Net;
import org.jeton.language.model.Problem;
import org.jspecify.annotations.Nullable;

/**
 * A text with all that follows from it.
 *
 * @param net null if the text has syntax errors, or is blank
 * @param diagram empty whenever there is no net
 */
public record NetSnapshot(String text, @Nullable Net net, List<Problem> problems, Diagram diagram) {
    /** Parses and lays out, which can take seconds. A blank text is a new net, not an error. */
    public static NetSnapshot of(String text) {
        if (text.isBlank()) {
            return new NetSnapshot(text, null, List.of(), Diagram.EMPTY);
        }
        var parsed = NetParser.parse(text);
        var net = parsed.hasSyntaxErrors() ? null : parsed.net();
        return new NetSnapshot(
                text, net, parsed.problems(), net == null ? Diagram.EMPTY : DiagramBuilder.build(text, net));
    }

    public boolean parses() {
        return net != null || text.isBlank();
    }
}
