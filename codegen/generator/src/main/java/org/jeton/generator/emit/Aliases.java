package org.jeton.generator.emit;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import org.jeton.generator.text.Words;
import org.jeton.language.model.Line;
import org.jeton.language.model.Option;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Ranks;
import org.jeton.language.model.Text;

/** Warns when a transition's outputs visibly make two tokens of one mutable object. */
final class Aliases {
    private final Generation generation;

    /** The input variables that are safe to share even in a place of a wider type, such as {@code Object}. */
    private final Set<String> immutable;

    /** The variables that have gone, as they are, into a place of this rank. */
    private final Set<String> kept = new HashSet<>();

    Aliases(Generation generation, List<Variable> variables) {
        this.generation = generation;
        immutable = variables.stream()
                .filter(variable -> !variable.line().isBulk()
                        && (variable.isSource()
                                || generation.facts.isImmutable(
                                        variable.line().place().mirror())))
                .map(variable -> variable.name().value())
                .collect(Collectors.toSet());
    }

    void note(Line.Output line, PlaceField place) {
        long ownTokens =
                switch (line.ranks()) {
                    case null -> 1;
                    case Ranks.All _ -> 1;
                    case Ranks.Others _ -> 0;
                    case Ranks.Computed computed -> isOwnRank(computed.expression()) ? 1 : 0;
                    case Ranks.Listed listed ->
                        Words.items(listed.items()).stream()
                                .filter(Aliases::isOwnRank)
                                .count();
                };
        for (int i = 0; i < ownTokens && !line.has(Option.Kind.COPY); i++) {
            noteKept(line.expression(), place);
        }
    }

    void noteKept(Text expression, PlaceField place) {
        String name = expression.value();
        if (SourceVersion.isName(name)
                && !name.contains(".")
                && !immutable.contains(name)
                && place.declaration != null
                && !generation.facts.isImmutable(place.mirror())
                && !kept.add(name)) {
            generation.problems.add(Problem.warning(
                    expression.span(),
                    "'" + name + "' feeds two local outputs, so both tokens are one object and a change to one shows"
                            + " in the other. Give this output the option copy."));
        }
    }

    private static boolean isOwnRank(Text rank) {
        return rank.value().equals("ctx.rank()");
    }
}
