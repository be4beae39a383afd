package org.jeton.language.check;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jeton.language.model.Net;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;

/** Checks what is attached to a net for its tools: tracing labels, previews, costs and invariants. */
public final class LabelChecks {
    private static final List<String> FIRING_COLUMNS =
            List.of("firing", "rank", "worker", "transition", "start", "end");
    private static final List<String> TOKEN_COLUMNS = List.of("time", "rank", "place", "change", "count");

    private final NameSpace names;
    private final ProblemList report;
    private final Map<String, Set<String>> tracedValues = new HashMap<>();

    LabelChecks(NameSpace names, ProblemList report) {
        this.names = names;
        this.report = report;
    }

    void check(Net net) {
        net.statements(Statement.Trace.class).forEach(this::checkTrace);
        List<Text> previewed = net.statements(Statement.Preview.class).stream()
                .map(Statement.Preview::place)
                .toList();
        previewed.stream().filter(names::isOwn).forEach(names::place);
        report.unique(previewed, "There is already a preview of");
        List<Text> costed = net.statements(Statement.Cost.class).stream()
                .map(Statement.Cost::transition)
                .toList();
        costed.stream().filter(names::isOwn).forEach(names::transition);
        report.unique(costed, "There is already a cost for");
        report.unique(
                net.statements(Statement.Invariant.class).stream()
                        .map(Statement.Invariant::name)
                        .toList(),
                "There is already an invariant named");
    }

    private void checkTrace(Statement.Trace trace) {
        List<Statement.TracedValue> values = Objects.requireNonNullElse(trace.values(), List.of());
        report.unique(trace.targets(), "This label already names");
        // A value is reported once, however many targets it is wrong for.
        var refused = new HashSet<Statement.TracedValue>();
        var seen = new HashSet<String>();
        for (Text target : trace.targets()) {
            if (seen.add(target.value()) && names.isOwn(target)) {
                names.node(target)
                        .ifPresent(node -> values.stream()
                                .filter(value -> !refused.contains(value) && !accepts(node, value))
                                .forEach(refused::add));
            }
        }
    }

    private boolean accepts(Statement.Node node, Statement.TracedValue value) {
        Optional<Problem> objection = objection(node, value);
        objection.ifPresent(problem -> report.error(problem.span(), problem.message()));
        String owner = node.name().value();
        if (objection.isEmpty()
                && !tracedValues
                        .computeIfAbsent(owner, _ -> new HashSet<>())
                        .add(value.name().value())) {
            report.error(
                    value.name(),
                    "'" + owner + "' already has a traced value named '"
                            + value.name().value() + "'.");
            return false;
        }
        return objection.isEmpty();
    }

    /** Why a place or a transition cannot have a traced value, whatever others it has. */
    public static Optional<Problem> objection(Statement.Node node, Statement.TracedValue value) {
        String name = value.name().value();
        boolean ofPlace = node instanceof Statement.Place;
        List<String> columns = ofPlace ? TOKEN_COLUMNS : FIRING_COLUMNS;
        if (columns.contains(name)) {
            return Optional.of(Problem.error(
                    value.name().span(),
                    "'" + name + "' is a fixed column of " + (ofPlace ? "tokens.csv" : "firings.csv")
                            + ". Choose a name other than " + String.join(", ", columns) + "."));
        }
        return ofPlace && value.atEnd()
                ? Optional.of(Problem.error(
                        value.span(),
                        "'end' is for the end of a firing, but '" + node.name().value() + "' is a place."))
                : Optional.empty();
    }
}
