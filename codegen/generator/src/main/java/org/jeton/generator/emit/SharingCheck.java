package org.jeton.generator.emit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import org.jeton.generator.text.ExclusiveConditions;
import org.jeton.language.model.LineOption;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Text;
import org.jeton.resolver.ResolvedLine;

/** Warns when a transition's outputs visibly make two tokens of one mutable object. */
final class SharingCheck {
    private final GenerationContext context;

    /** The input variables that are safe to share even in a place of a wider type, such as {@code Object}. */
    private final Set<String> immutable;

    /** The variables that have gone, as they are, into a place of this rank, each with the conditions of its lines. */
    private final Map<String, List<String>> kept = new HashMap<>();

    SharingCheck(GenerationContext context, List<Variable> variables) {
        this.context = context;
        immutable = variables.stream()
                .filter(variable -> !variable.line().isBulk()
                        && (variable.isSource()
                                || context.facts.isImmutable(
                                        variable.line().place().mirror())))
                .map(variable -> variable.name().value())
                .collect(Collectors.toSet());
    }

    void note(ResolvedLine.Output line, PlaceField place) {
        if (line.ranks() == null && !line.has(LineOption.Kind.COPY)) {
            noteKept(line, line.expression(), place);
        }
    }

    void noteKept(ResolvedLine.WithOptions line, Text expression, PlaceField place) {
        String name = expression.value();
        if (!SourceVersion.isName(name)
                || name.contains(".")
                || immutable.contains(name)
                || place.declaration == null
                || context.facts.isImmutable(place.mirror())) {
            return;
        }
        String condition = line.argument(LineOption.Kind.IF).map(Text::value).orElse("true");
        List<String> earlier = kept.computeIfAbsent(name, _ -> new ArrayList<>());
        if (!earlier.stream().allMatch(other -> ExclusiveConditions.holds(other, condition))) {
            context.problems.add(Problem.warning(
                    expression.span(),
                    "'" + name + "' feeds two local outputs, so both tokens are one object and a change to one shows"
                            + " in the other. Give this output the option copy."));
        }
        earlier.add(condition);
    }
}
