package org.jeton.generator.emit;

import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jeton.generator.text.FreshNames;
import org.jeton.language.model.LineOption;
import org.jeton.resolver.ResolvedLine;
import org.jeton.resolver.ResolvedTransition;
import org.jspecify.annotations.Nullable;

/** An input, test or guard line, with what it binds and the earlier lines that its outcome depends on. */
final class Condition {
    final ResolvedLine.Condition line;

    /** Its position among the transition's conditions, from 1. */
    final int number;

    final List<Variable> variables = new ArrayList<>();

    /** The earlier lines' variables that its Java mentions. */
    final Set<Variable> uses = new LinkedHashSet<>();

    /** The earlier input lines on its place, whose tokens it must pass over. */
    final List<Condition> rivals = new ArrayList<>();

    /** The local variable for the slot that it picks, or the field for its batch; empty if it is no input. */
    final String pick;

    /** The local variable that holds its {@code if} option's value, if it has one. */
    final @Nullable String wanted;

    /** The field that holds the arrays of its token, if it takes from one of the {@link ArrayPlaces}. */
    final @Nullable String arrays;

    private final @Nullable PlaceField place;
    private final Set<Condition> dependencies = new HashSet<>();

    private Condition(
            GenerationContext context, FreshNames names, ResolvedLine.Condition line, List<Condition> earlier) {
        this.line = line;
        number = earlier.size() + 1;
        place = line instanceof ResolvedLine.Arc arc ? context.placeOf(arc) : null;
        pick = line instanceof ResolvedLine.Input ? names.fresh(place().name + (isBulk() ? "Batch" : "Slot")) : "";
        wanted = has(LineOption.Kind.IF) ? names.fresh(place().name + "Wanted") : null;
        arrays = line instanceof ResolvedLine.Input input
                        && context.arrayPlaces.contains(input.place().index())
                ? names.fresh(place().name + "Arrays")
                : null;
        for (ResolvedLine.Binding used : line.uses()) {
            earlier.get(used.line()).variables.stream()
                    .filter(variable -> variable.name().equals(used.name()))
                    .forEach(uses::add);
        }
        for (Condition before : earlier) {
            if (isInput()
                    && before.isInput()
                    && before.input().place().index() == input().place().index()) {
                rivals.add(before);
            }
        }
        Stream.concat(uses.stream().map(Variable::line), rivals.stream()).forEach(before -> {
            dependencies.add(before);
            dependencies.addAll(before.dependencies);
        });
        if (line instanceof ResolvedLine.Input input) {
            for (ResolvedLine.Binding own : input.variables()) {
                variables.add(new Variable(
                        own.name(), this, own.isSource(), names.fresh(own.name().value() + "Taken")));
            }
        }
    }

    static List<Condition> of(GenerationContext context, FreshNames names, ResolvedTransition transition) {
        List<Condition> conditions = new ArrayList<>();
        for (ResolvedLine.Condition line : transition.conditions()) {
            conditions.add(new Condition(context, names, line, conditions));
        }
        return conditions;
    }

    /** False if its Java visibly calls nothing, and so reads no clock. */
    boolean mayCall() {
        return line.java().anyMatch(OutputLines::mayHaveEffects);
    }

    boolean hasPlace() {
        return place != null;
    }

    PlaceField place() {
        return Objects.requireNonNull(place);
    }

    boolean isInput() {
        return line instanceof ResolvedLine.Input;
    }

    ResolvedLine.Input input() {
        return (ResolvedLine.Input) line;
    }

    boolean has(LineOption.Kind option) {
        return line instanceof ResolvedLine.Input input && input.has(option);
    }

    boolean isBulk() {
        return has(LineOption.Kind.BULK);
    }

    boolean isSearch() {
        return has(LineOption.Kind.SEARCH) && !isBulk();
    }

    /** Of an {@code any} line: names and values, in turn, that tell its pick from its other candidates. */
    CodeBlock choice() {
        CodeBlock token = place().get(pick);
        CodeBlock.Builder code = CodeBlock.builder()
                .add(
                        "$S, $L",
                        input().binds()
                                ? input().pattern().value()
                                : input().placeName().value(),
                        wanted == null ? token : CodeBlock.of("$L ? ($T) $L : null", wanted, Object.class, token));
        variables.stream()
                .filter(Variable::isSource)
                .forEach(source -> code.add(", $1S, $1L", source.name().value()));
        return code.build();
    }

    /** Whether candidates are judged one by one. With a key, the index is used for that, and the source is judged. */
    boolean isFiltered() {
        return has(LineOption.Kind.FILTER) || (has(LineOption.Kind.KEY) && has(LineOption.Kind.FROM));
    }

    /** Whether the transition is disabled while this line's place is empty. */
    boolean needsToken() {
        return isInput() && !isBulk() && wanted == null;
    }

    boolean dependsOn(Condition other) {
        return dependencies.contains(other);
    }
}
