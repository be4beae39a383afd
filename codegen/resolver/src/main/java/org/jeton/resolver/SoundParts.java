package org.jeton.resolver;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jeton.language.model.Line;
import org.jeton.language.model.Net;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Span;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;

/** Keeps what is sound of a net with errors, so that the Java compiler can report on that in the same go. */
final class SoundParts {
    private SoundParts() {}

    /** The offsets of the errors that cost a statement. An unknown place gets a stand-in, so its transition need not go. */
    static List<Integer> offsets(SyntaxFiles files, List<Problem> problems) {
        Set<Integer> unknownPlaces = new HashSet<>();
        files.all().stream().flatMap(file -> file.syntax().bodies()).forEach(body -> {
            Set<String> places =
                    body.places().stream().map(place -> place.name().value()).collect(Collectors.toSet());
            body.transitions().stream()
                    .flatMap(transition -> transition.lines(Line.Arc.class).stream())
                    .map(Line.Arc::place)
                    .filter(name ->
                            !places.contains(name.value()) && !name.value().contains("."))
                    .forEach(name -> unknownPlaces.add(name.offset()));
        });
        return problems.stream()
                .filter(Problem::isError)
                .map(problem -> problem.span().start())
                .filter(offset -> !unknownPlaces.contains(offset))
                .toList();
    }

    /**
     * The files without the statements that hold these offsets; nothing if the rest cannot be judged without those. A subnet stays,
     * but names no module.
     *
     * @param strict gives up on an offset in no statement
     */
    static Optional<SyntaxFiles> without(SyntaxFiles files, List<Integer> offsets, boolean strict) {
        TreeSet<Integer> left = new TreeSet<>(offsets);
        List<SyntaxFile> kept = new ArrayList<>();
        for (SyntaxFile file : files.all()) {
            Optional<Net> sound = without(file.syntax(), left);
            if (sound.isEmpty()) {
                return Optional.empty();
            }
            kept.add(file.with(sound.get()));
        }
        return strict && !left.isEmpty() ? Optional.empty() : Optional.of(new SyntaxFiles(kept));
    }

    private static Optional<Net> without(Net net, SortedSet<Integer> left) {
        List<Statement> kept = new ArrayList<>();
        for (Statement statement : net.statements()) {
            SortedSet<Integer> inside =
                    left.subSet(statement.span().start(), statement.span().end());
            if (inside.isEmpty()) {
                kept.add(statement);
            } else if (statement instanceof Statement.Module module) {
                Optional<Net> body = without(module.body(), inside).filter(_ -> inside.isEmpty());
                // Its name stays, so that it still hides other modules.
                kept.add(body.map(sound -> new Statement.Module(module.span(), module.typeParameters(), sound))
                        .orElseGet(() -> new Statement.Module(
                                new Span(0, 0), List.of(), module.body().with(List.of()))));
            } else if (statement instanceof Statement.Subnet subnet) {
                kept.add(new Statement.Subnet(
                        subnet.span(),
                        subnet.doc(),
                        subnet.name(),
                        null,
                        new Text("", subnet.module().offset()),
                        List.of(),
                        List.of()));
            } else if (isDeclaration(statement)) {
                return Optional.empty();
            }
            inside.clear();
        }
        return Optional.of(net.with(kept));
    }

    /** False for what is left of a module whose declarations have errors. */
    static boolean isSound(Statement.Module module) {
        return module.span().length() > 0;
    }

    static boolean isDeclaration(Statement statement) {
        return switch (statement) {
            case Statement.Import _,
                    Statement.Use _,
                    Statement.Sources _,
                    Statement.Library _,
                    Statement.Parameter _,
                    Statement.Group _,
                    Statement.Java _ -> true;
            case Statement.Place place -> place.isPort();
            default -> false;
        };
    }
}
