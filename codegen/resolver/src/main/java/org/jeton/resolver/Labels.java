package org.jeton.resolver;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Statement;

/** The tracing labels and costs of all subnets, by the qualified names that they are for. An outer cost hides an inner one. */
final class Labels {
    private record Value(boolean atEnd, TracingLabel.NamedValue named) {}

    private final Map<String, List<Value>> traced = new HashMap<>();
    private final Map<String, ResolvedTransition.Cost> costs = new HashMap<>();

    Labels(List<Scope> scopes, Consumer<Problem> problems) {
        for (Scope scope : scopes) {
            for (Statement.Trace trace : scope.body.statements(Statement.Trace.class)) {
                trace.targets().forEach(target -> add(scope, scope.resolve(target.value()), trace, problems));
            }
            for (Statement.Cost cost : scope.body.statements(Statement.Cost.class)) {
                costs.putIfAbsent(
                        scope.resolve(cost.transition().value()),
                        new ResolvedTransition.Cost(scope.at(cost.span()), cost.nanoseconds()));
            }
        }
    }

    private void add(Scope scope, String target, Statement.Trace trace, Consumer<Problem> problems) {
        List<Value> values = traced.computeIfAbsent(target, _ -> new ArrayList<>());
        for (Statement.TracedValue value :
                Objects.requireNonNullElse(trace.values(), List.<Statement.TracedValue>of())) {
            String name = value.name().value();
            Statement.Subnet use = scope.outermostStatement();
            if (values.stream().anyMatch(other -> other.named().name().equals(name))) {
                problems.accept(Problem.error(
                        use == null ? value.name().span() : use.name().span(),
                        "'" + target + "' gets two traced values named '" + name + "'."));
            }
            values.add(new Value(
                    value.atEnd(), new TracingLabel.NamedValue(scope.at(value.span()), name, value.expression())));
        }
    }

    TracingLabel of(String target) {
        List<Value> values = traced.get(target);
        return values == null ? TracingLabel.NONE : new TracingLabel(true, named(values, false), named(values, true));
    }

    private static List<TracingLabel.NamedValue> named(List<Value> values, boolean atEnd) {
        return values.stream()
                .filter(value -> value.atEnd() == atEnd)
                .map(Value::named)
                .toList();
    }

    Optional<ResolvedTransition.Cost> costOf(String transition) {
        return Optional.ofNullable(costs.get(transition));
    }
}
