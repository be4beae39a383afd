package org.jeton.diagram.change;

import java.util.List;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.TextEdit;
import org.jeton.language.model.Line;

/** Exchanges two of a transition's arc lines, counted among all its arc lines. */
public record SwapLines(String transition, int first, int second) implements Change {
    @Override
    public Plan plan(EditableNet source) {
        var lines = source.transition(transition).lines(Line.Arc.class);
        if (first == second || Math.min(first, second) < 0 || Math.max(first, second) >= lines.size()) {
            return Plan.NOTHING;
        }
        var one = lines.get(first).span();
        var other = lines.get(second).span();
        return Plan.of(List.of(
                        new TextEdit(one, source.lines().slice(other)),
                        new TextEdit(other, source.lines().slice(one))))
                .then(new OrderInputs(transition));
    }
}
