package org.jeton.resolver;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jeton.language.NetParser;
import org.jeton.language.model.Net;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Span;
import org.jeton.language.model.Statement;

/** Blanks statements out of a net's text, so that the offsets of all others stay as they are. */
public final class Blanking {
    private Blanking() {}

    /** Blanks out the statements with errors that a net can do without. {@code leftOut} is told of each node. */
    public static String withoutErrors(String text, List<Problem> problems, Consumer<String> leftOut) {
        Net net = NetParser.parse(text).net();
        if (net == null) {
            return text;
        }
        StringBuilder rest = new StringBuilder(text);
        for (Statement statement : Stream.concat(net.statements().stream(), net.places().stream())
                .distinct()
                .toList()) {
            String name =
                    switch (statement) {
                        case Statement.Transition transition ->
                            "transition " + transition.name().value();
                        case Statement.Subnet subnet ->
                            "subnet " + subnet.name().value();
                        case Statement.Place place -> "place " + place.name().value();
                        case Statement.Trace _,
                                Statement.Preview _,
                                Statement.Invariant _,
                                Statement.Cost _,
                                Statement.Layout _ -> "";
                        default -> null;
                    };
            Optional<Problem> error = problems.stream()
                    .filter(problem -> problem.isError()
                            && statement.span().contains(problem.span().start()))
                    .findFirst();
            if (name != null && error.isPresent()) {
                blank(rest, statement.span());
                if (!name.isEmpty()) {
                    leftOut.accept(name + " is left out: " + error.get().message());
                }
            }
        }
        return rest.toString();
    }

    private static void blank(StringBuilder text, Span span) {
        for (int i = span.start(); i < span.end(); i++) {
            if (!Character.isWhitespace(text.charAt(i))) {
                text.setCharAt(i, ' ');
            }
        }
    }

    /** Lets more statements follow, as the layout must come last. */
    public static String withoutLayout(String text) {
        StringBuilder rest = new StringBuilder(text);
        Objects.requireNonNull(NetParser.parse(text).net())
                .statements(Statement.Layout.class)
                .forEach(layout -> blank(rest, layout.span()));
        return rest.toString();
    }
}
