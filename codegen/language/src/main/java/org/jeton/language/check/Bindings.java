package org.jeton.language.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jeton.language.model.Line;
import org.jeton.language.model.Net;
import org.jeton.language.model.Option;
import org.jeton.language.model.Statement;

/** Decides which patterns bind a new variable, and which are values to compare with. */
public final class Bindings {
    private static final Set<String> VALUES = Set.of("true", "false", "null");

    private Bindings() {}

    public static Net resolve(Net net) {
        Set<String> parameters =
                net.parameters().stream().map(it -> it.name().value()).collect(Collectors.toSet());
        List<Statement> statements = net.statements().stream()
                .map(statement -> statement instanceof Statement.Transition transition
                        ? resolve(transition, parameters)
                        : statement)
                .toList();
        return new Net(net.span(), net.doc(), net.name(), net.title(), statements);
    }

    private static Statement resolve(Statement.Transition transition, Set<String> parameters) {
        var variables = new HashSet<String>();
        var lines = new ArrayList<Line>();
        for (Line line : transition.lines()) {
            if (line instanceof Line.Input input) {
                // The source comes first, so that `[source(s)] s` compares a token with its sender.
                input.argument(Option.Kind.SOURCE).ifPresent(source -> variables.add(source.value()));
                String name = input.pattern().value();
                boolean binds = looksLikeVariable(name) && !parameters.contains(name) && variables.add(name);
                lines.add(new Line.Input(
                        input.span(), input.mode(), input.place(), input.options(), input.pattern(), binds));
            } else {
                lines.add(line);
            }
        }
        return new Statement.Transition(
                transition.span(), transition.doc(), transition.name(), transition.title(), List.copyOf(lines));
    }

    private static boolean looksLikeVariable(String pattern) {
        return JavaNames.isName(pattern) && Character.isLowerCase(pattern.codePointAt(0)) && !VALUES.contains(pattern);
    }
}
