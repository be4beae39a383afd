package org.jeton.language.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jeton.language.model.Line;
import org.jeton.language.model.LineOption;
import org.jeton.language.model.Net;
import org.jeton.language.model.Statement;

/** Decides which patterns bind a new variable, and which are values to compare with. */
public final class Bindings {
    private static final Set<String> VALUES = Set.of("true", "false", "null");

    private Bindings() {}

    public static Net resolve(Net net) {
        return resolve(net, Set.of());
    }

    private static Net resolve(Net net, Set<String> outer) {
        Set<String> parameters = NameSpace.parameters(net, outer);
        return net.with(net.statements().stream()
                .map(statement -> switch (statement) {
                    case Statement.Transition transition -> resolve(transition, parameters);
                    case Statement.Module module ->
                        new Statement.Module(
                                module.span(), module.typeParameters(), resolve(module.body(), parameters));
                    default -> statement;
                })
                .toList());
    }

    private static Statement resolve(Statement.Transition transition, Set<String> parameters) {
        var variables = new HashSet<String>();
        var lines = new ArrayList<Line>();
        for (Line line : transition.lines()) {
            if (line instanceof Line.Input input) {
                // The source comes first, so that `[source(s)] s` compares a token with its sender.
                input.argument(LineOption.Kind.SOURCE).ifPresent(source -> variables.add(source.value()));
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
