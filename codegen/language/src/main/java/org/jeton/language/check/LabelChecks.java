package org.jeton.language.check;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jeton.language.model.Net;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;

/** Checks what is attached to a net for its tools: tracing labels, previews, costs and invariants. */
final class LabelChecks {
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
        previewed.forEach(names::place);
        unique(previewed, "There is already a preview of");
        List<Text> costed = net.statements(Statement.Cost.class).stream()
                .map(Statement.Cost::transition)
                .toList();
        costed.forEach(names::transition);
        unique(costed, "There is already a cost for");
        unique(
                net.statements(Statement.Invariant.class).stream()
                        .map(Statement.Invariant::name)
                        .toList(),
                "There is already an invariant named");
    }

    private void checkTrace(Statement.Trace trace) {
        List<Statement.TracedValue> values = Objects.requireNonNullElse(trace.values(), List.of());
        unique(trace.targets(), "This label already names");
        // A value is reported once, however many targets it is wrong for.
        var refused = new HashSet<Statement.TracedValue>();
        var seen = new HashSet<String>();
        for (Text target : trace.targets()) {
            if (seen.add(target.value())) {
                names.node(target)
                        .ifPresent(node -> values.stream()
                                .filter(value -> !refused.contains(value) && !accepts(node, value))
                                .forEach(refused::add));
            }
        }
    }

    private boolean accepts(Statement.Node node, Statement.TracedValue value) {
        String name = value.name().value();
        String owner = node.name().value();
        boolean ofPlace = node instanceof Statement.Place;
        List<String> columns = ofPlace ? TOKEN_COLUMNS : FIRING_COLUMNS;
        if (columns.contains(name)) {
            report.error(
                    value.name(),
                    "'" + name + "' is a fixed column of " + (ofPlace ? "tokens.csv" : "firings.csv")
                            + ". Choose a name other than " + String.join(", ", columns) + ".");
        } else if (ofPlace && value.atEnd()) {
            report.error(value.span(), "'end' is for the end of a firing, but '" + owner + "' is a place.");
        } else if (!tracedValues.computeIfAbsent(owner, _ -> new HashSet<>()).add(name)) {
            report.error(value.name(), "'" + owner + "' already has a traced value named '" + name + "'.");
        } else {
            return true;
        }
        return false;
    }

    private void unique(List<Text> written, String complaint) {
        var seen = new HashSet<String>();
        for (Text name : written) {
            if (!seen.add(name.value())) {
                report.error(name, complaint + " '" + name.value() + "'.");
            }
        }
    }
}
