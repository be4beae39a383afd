package org.jeton.generator.emit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.generator.text.FreshNames;
import org.jeton.generator.text.JavaWords;
import org.jeton.language.model.Line;
import org.jeton.language.model.Option;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;
import org.jspecify.annotations.Nullable;

/** An input, test or guard line, with what it binds and the earlier lines that its outcome depends on. */
final class Condition {
    final Line line;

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

    private final @Nullable PlaceField place;
    private final Set<Condition> dependencies = new HashSet<>();

    private Condition(GenerationContext generation, FreshNames names, Line line, List<Condition> earlier) {
        this.line = line;
        number = earlier.size() + 1;
        place = line instanceof Line.Arc arc ? generation.placeOf(arc) : null;
        pick = line instanceof Line.Input ? names.fresh(place().name + (isBulk() ? "Batch" : "Slot")) : "";
        wanted = has(Option.Kind.IF) ? names.fresh(place().name + "Wanted") : null;
        Set<String> words = texts().flatMap(text -> JavaWords.variables(text.value()).stream())
                .collect(Collectors.toSet());
        for (Condition before : earlier) {
            before.variables.stream()
                    .filter(variable -> words.contains(variable.name().value()))
                    .forEach(uses::add);
            if (isInput() && before.isInput() && before.place == place) {
                rivals.add(before);
            }
        }
        Stream.concat(uses.stream().map(Variable::line), rivals.stream()).forEach(before -> {
            dependencies.add(before);
            dependencies.addAll(before.dependencies);
        });
        if (line instanceof Line.Input input) {
            if (input.binds()) {
                variables.add(new Variable(
                        input.pattern(),
                        this,
                        false,
                        names.fresh(input.pattern().value() + "Taken")));
            }
            input.argument(Option.Kind.SOURCE)
                    .ifPresent(
                            name -> variables.add(new Variable(name, this, true, names.fresh(name.value() + "Taken"))));
        }
    }

    static List<Condition> of(GenerationContext generation, FreshNames names, Statement.Transition transition) {
        List<Condition> conditions = new ArrayList<>();
        for (Line line : NetClass.conditions(transition)) {
            conditions.add(new Condition(generation, names, line, conditions));
        }
        return conditions;
    }

    /** False if its Java visibly calls nothing, and so reads no clock. */
    boolean mayCall() {
        return texts().anyMatch(OutputLines::mayHaveEffects);
    }

    private Stream<Text> texts() {
        return switch (line) {
            case Line.Input input ->
                Stream.concat(
                        input.options().stream().map(Option::argument).filter(Objects::nonNull),
                        Stream.of(input.pattern()));
            case Line.Test test -> Stream.of(test.condition());
            case Line.Guard guard -> Stream.of(guard.condition());
            default -> Stream.empty();
        };
    }

    boolean hasPlace() {
        return place != null;
    }

    PlaceField place() {
        return Objects.requireNonNull(place);
    }

    boolean isInput() {
        return line instanceof Line.Input;
    }

    Line.Input input() {
        return (Line.Input) line;
    }

    boolean has(Option.Kind option) {
        return line instanceof Line.Input input && input.has(option);
    }

    boolean isBulk() {
        return has(Option.Kind.BULK);
    }

    boolean isSearch() {
        return has(Option.Kind.SEARCH) && !isBulk();
    }

    /** Whether candidates are judged one by one. With a key, the index is used for that, and the source is judged. */
    boolean isFiltered() {
        return has(Option.Kind.FILTER) || (has(Option.Kind.KEY) && has(Option.Kind.FROM));
    }

    /** Whether the transition is disabled while this line's place is empty. */
    boolean needsToken() {
        return isInput() && !isBulk() && wanted == null;
    }

    boolean dependsOn(Condition other) {
        return dependencies.contains(other);
    }
}
