package org.jeton.resolver;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.language.model.Line;
import org.jeton.language.model.LineOption;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;
import org.jeton.language.text.JavaWords;
import org.jeton.resolver.ResolvedLine.Binding;

/**
 * Resolves the transitions of the net, or of one subnet.
 *
 * @param places gives the place that a line names
 * @param groups the qualified names of all groups
 */
record TransitionResolver(Scope scope, Function<Text, ResolvedPlace> places, Labels labels, List<String> groups) {

    ResolvedTransition transition(int index, Statement.Transition transition) {
        String name = scope.qualify(transition.name().value());
        return new ResolvedTransition(
                index,
                name,
                scope.at(transition.span()),
                transition.name().span(),
                lines(transition),
                transition.lines(Line.Code.class).stream()
                        .findFirst()
                        .map(code -> new JavaBlock(scope.at(code.span()), code.statements())),
                transition.lines(Line.Device.class).stream()
                        .findFirst()
                        .map(code -> new JavaBlock(scope.at(code.span()), code.statements())),
                transition.lines(Line.Priority.class).stream().findFirst().map(Line.Priority::value),
                transition.lines(Line.Quit.class).stream()
                        .map(quit -> new ResolvedTransition.Quit(scope.at(quit.span()), quit.condition()))
                        .toList(),
                !transition.lines(Line.Serial.class).isEmpty(),
                transition.isCollective(),
                transition.lines(Line.Within.class).stream()
                        .findFirst()
                        .map(line -> new ResolvedTransition.Within(
                                line.group(),
                                groups.indexOf(scope.qualify(line.group().value())))),
                labels.costOf(name),
                labels.of(name));
    }

    private List<ResolvedLine> lines(Statement.Transition transition) {
        List<ResolvedLine> lines = new ArrayList<>();
        List<Binding> bound = new ArrayList<>();
        int conditions = 0;
        for (Line line : transition.lines()) {
            Origin origin = scope.at(line.span());
            ResolvedLine resolved =
                    switch (line) {
                        case Line.Input input -> input(input, conditions, bound);
                        case Line.Test test ->
                            new ResolvedLine.Test(
                                    origin,
                                    places.apply(test.place()),
                                    test.place(),
                                    test.condition(),
                                    mentioned(bound, Stream.of(test.condition())));
                        case Line.Guard guard ->
                            new ResolvedLine.Guard(
                                    origin, guard.condition(), mentioned(bound, Stream.of(guard.condition())));
                        case Line.Output out ->
                            new ResolvedLine.Output(
                                    origin,
                                    places.apply(out.place()),
                                    out.place(),
                                    ArcOptions.of(out.options()),
                                    out.expression(),
                                    out.ranks());
                        default -> null;
                    };
            if (resolved != null) {
                lines.add(resolved);
                conditions += resolved instanceof ResolvedLine.Condition ? 1 : 0;
            }
        }
        return List.copyOf(lines);
    }

    /** Adds the line's variables to those that are bound. */
    private ResolvedLine input(Line.Input input, int index, List<Binding> bound) {
        ArcOptions options = ArcOptions.of(input.options());
        List<Binding> used =
                mentioned(bound, Stream.concat(options.arguments().values().stream(), Stream.of(input.pattern())));
        List<Binding> own = Stream.concat(
                        Stream.of(input.pattern())
                                .filter(_ -> input.binds())
                                .map(name -> new Binding(name, index, false)),
                        input.argument(LineOption.Kind.SOURCE).stream().map(name -> new Binding(name, index, true)))
                .toList();
        bound.addAll(own);
        return new ResolvedLine.Input(
                scope.at(input.span()),
                places.apply(input.place()),
                input.place(),
                input.mode(),
                options,
                input.pattern(),
                input.binds(),
                own,
                used);
    }

    private static List<Binding> mentioned(List<Binding> bound, Stream<Text> java) {
        Set<String> words =
                java.flatMap(text -> JavaWords.variables(text.value()).stream()).collect(Collectors.toSet());
        return bound.stream()
                .filter(variable -> words.contains(variable.name().value()))
                .toList();
    }
}
