package org.jeton.diagram.change;

import java.util.List;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.LayoutEdits;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.Refusal;
import org.jeton.diagram.edit.TextEdit;
import org.jeton.diagram.layout.Captions;
import org.jeton.diagram.model.ArcKeyword;
import org.jeton.diagram.model.Id;

/** Moves one end of an arc to another node. Its inscriptions go with it. */
public record Reconnect(Id.Arc arc, Id.Arc to) implements Change {
    @Override
    public Plan plan(EditableNet source) {
        if (arc.equals(to)) {
            return Plan.NOTHING;
        }
        if (arc.output() != to.output()) {
            throw new Refusal("An arc keeps its direction; draw a new one for the other.");
        }
        source.element(Id.place(to.place()));
        if (arc.ofSubnet() || to.ofSubnet()) {
            if (!arc.box().equals(to.box())) {
                throw new Refusal("The arc of a port can only move to another place.");
            }
            return Plan.of(new LayoutEdits(source).remove(arc).edits())
                    .selecting(to)
                    .and(source.settingsOf(arc).stream()
                            .map(setting -> new TextEdit(setting.value().span(), to.place()))
                            .toList());
        }
        var lines = source.linesOf(arc);
        var plan = Plan.of(new LayoutEdits(source).remove(arc).edits()).selecting(to);
        if (arc.transition().equals(to.transition())) {
            return plan.and(lines.stream()
                    .map(line -> new TextEdit(line.place().span(), to.place()))
                    .toList());
        }
        for (var line : lines) {
            var inscription = source.lines().extract(Captions.inscription(line, source.text()));
            plan = plan.and(List.of(source.lines().remove(line.span())))
                    .then(rest -> Plan.of(SetInscription.add(rest, to, ArcKeyword.of(line), inscription)));
        }
        return plan.then(new OrderInputs(to.transition()));
    }
}
