package org.jeton.diagram.change;

import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.Refusal;

/** Says which ranks get the initial tokens of an area's places. */
public record SetAreaRanks(String area, String ranks) implements Change {
    @Override
    public Plan plan(EditableNet source) {
        if (ranks.isBlank()) {
            throw new Refusal("An area needs ranks, such as all, others or [0, 1].");
        }
        return Plan.of(source.lines().replace(source.area(area).ranks().span(), EditableNet.fragment(ranks)));
    }
}
