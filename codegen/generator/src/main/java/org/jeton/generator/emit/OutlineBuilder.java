package org.jeton.generator.emit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.language.model.Line;
import org.jeton.language.model.Option;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;
import org.jeton.runtime.program.Description;
import org.jeton.runtime.state.Outline;

/** Says what the generated code does with tokens, for those who follow a run without running it. */
final class OutlineBuilder {
    private final GenerationContext generation;
    private final Map<String, Integer> indexes = new HashMap<>();
    private final Set<String> labelled;

    OutlineBuilder(GenerationContext generation) {
        this.generation = generation;
        generation.places().forEach(place -> indexes.put(place.name, indexes.size()));
        labelled = generation.net.statements(Statement.Trace.class).stream()
                .flatMap(trace -> trace.targets().stream())
                .map(Text::value)
                .collect(Collectors.toSet());
    }

    Outline outline() {
        boolean allTimed = generation.net.transitions().stream()
                .noneMatch(transition -> labelled.contains(transition.name().value()));
        return new Outline(
                generation.places().stream()
                        .map(place -> new Outline.Place(
                                place.name, place.isIndexed(), labelled.contains(place.name), names(place.name, false)))
                        .toList(),
                generation.net.transitions().stream()
                        .map(transition -> of(transition, allTimed))
                        .toList());
    }

    private Outline.Transition of(Statement.Transition transition, boolean allTimed) {
        String name = transition.name().value();
        List<Outline.Take> takes = new ArrayList<>();
        List<Outline.Make> makes = new ArrayList<>();
        for (Line.Arc line : transition.lines(Line.Arc.class)) {
            if (line instanceof Line.Input input) {
                takes.add(new Outline.Take(
                        indexOf(line),
                        input.mode() == Line.Mode.READ,
                        line.has(Option.Kind.IF) || line.has(Option.Kind.BULK)));
            }
            if (line instanceof Line.Output || (line instanceof Line.Input input && input.mode() == Line.Mode.INOUT)) {
                makes.add(new Outline.Make(indexOf(line), OutputLines.yieldOf(line)));
            }
        }
        return new Outline.Transition(
                name,
                transition.isCollective(),
                allTimed || labelled.contains(name),
                takes,
                makes,
                names(name, false),
                names(name, true));
    }

    private List<String> names(String target, boolean atEnd) {
        return generation.tracedValues(target, atEnd).stream()
                .map(value -> value.name().value())
                .toList();
    }

    private int indexOf(Line.Arc line) {
        return Objects.requireNonNull(indexes.get(line.place().value()));
    }

    List<List<Description.Condition>> conditions() {
        return generation.net.transitions().stream()
                .map(transition -> NetClass.conditions(transition).stream()
                        .map(line -> new Description.Condition(
                                line.span().start(),
                                line.span().end(),
                                line instanceof Line.Arc arc ? indexOf(arc) : -1,
                                failure(line)))
                        .toList())
                .toList();
    }

    private static String failure(Line line) {
        if (!(line instanceof Line.Input input)) {
            return line instanceof Line.Guard ? "the guard is false" : "the test is false";
        }
        String options = Stream.of(Option.Kind.KEY, Option.Kind.FROM, Option.Kind.FILTER)
                .filter(input::has)
                .map(Option.Kind::spelling)
                .collect(Collectors.joining(" and "));
        boolean compares = !input.binds() && !input.isWildcard();
        if (input.has(Option.Kind.SEARCH)) {
            return "no token lets this line and the later ones succeed";
        }
        if (!options.isEmpty()) {
            return "no token passes the " + options
                    + (compares ? ", or the first that does is not equal to the pattern" : "");
        }
        return compares ? "the next token is not equal to the pattern" : "earlier lines have picked every token";
    }
}
