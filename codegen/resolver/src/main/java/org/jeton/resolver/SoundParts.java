package org.jeton.resolver;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jeton.language.Parsed;
import org.jeton.language.model.Line;
import org.jeton.language.model.Net;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;

/** Keeps what is sound of a net with errors, so that the Java compiler can report on that in the same go. */
final class SoundParts {
    private SoundParts() {}

    /** The net without what the parser's errors lie in; nothing if the rest cannot be judged without that. */
    static Optional<Net> of(Parsed parsed) {
        Net net = parsed.net();
        if (net == null) {
            return Optional.empty();
        }
        Set<String> places =
                net.places().stream().map(place -> place.name().value()).collect(Collectors.toSet());
        // An unknown place gets a stand-in, so its transition need not go.
        Set<Integer> unknownPlaces = net.transitions().stream()
                .flatMap(transition -> transition.lines(Line.Arc.class).stream())
                .map(Line.Arc::place)
                .filter(name -> !places.contains(name.value()))
                .map(Text::offset)
                .collect(Collectors.toSet());
        List<Integer> offsets = parsed.problems().stream()
                .filter(Problem::isError)
                .map(problem -> problem.span().start())
                .filter(offset -> !unknownPlaces.contains(offset))
                .toList();
        return without(net, offsets, parsed.hasSyntaxErrors());
    }

    /** The net without the statements that hold these offsets; {@code strict} gives up on an offset in none. */
    static Optional<Net> without(Net net, List<Integer> offsets, boolean strict) {
        TreeSet<Integer> left = new TreeSet<>(offsets);
        List<Statement> kept = new ArrayList<>();
        for (Statement statement : net.statements()) {
            SortedSet<Integer> inside =
                    left.subSet(statement.span().start(), statement.span().end());
            if (inside.isEmpty()) {
                kept.add(statement);
            } else if (isDeclaration(statement)) {
                return Optional.empty();
            }
            inside.clear();
        }
        return strict && !left.isEmpty()
                ? Optional.empty()
                : Optional.of(new Net(net.span(), net.doc(), net.name(), net.title(), kept));
    }

    private static boolean isDeclaration(Statement statement) {
        return switch (statement) {
            case Statement.Import _,
                    Statement.Sources _,
                    Statement.Library _,
                    Statement.Parameter _,
                    Statement.Group _,
                    Statement.Java _ -> true;
            default -> false;
        };
    }
}
