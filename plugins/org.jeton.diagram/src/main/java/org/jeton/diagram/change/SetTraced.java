package org.jeton.diagram.change;

import java.util.Set;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.Refusal;
import org.jeton.diagram.edit.StatementEdits;
import org.jeton.diagram.model.Id;
import org.jeton.language.model.Statement;

/** Gives a place or a transition a tracing label, or takes its labels away. */
public record SetTraced(String node, boolean traced) implements Change {
    @Override
    public Plan plan(EditableNet source) {
        if (source.diagram().find(Id.subnet(node)).isPresent()) {
            throw new Refusal("Enter the subnet, and label a place or a transition in it.");
        }
        var edits = new StatementEdits(source);
        var labels = source.net().statements(Statement.Trace.class).stream()
                .filter(trace -> trace.targets().stream()
                        .anyMatch(target -> target.value().equals(node)))
                .toList();
        if (traced) {
            return labels.isEmpty() ? Plan.of(edits.add(Statement.Trace.class, "trace " + node + ";")) : Plan.NOTHING;
        }
        return Plan.of(labels.stream()
                .flatMap(trace -> edits.untrace(trace, Set.of(node)).stream())
                .toList());
    }
}
