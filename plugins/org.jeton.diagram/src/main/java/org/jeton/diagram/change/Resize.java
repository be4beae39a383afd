package org.jeton.diagram.change;

import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.LayoutEdits;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.model.Layout;
import org.jeton.graphics.geometry.Box;

/** Gives a transition or an area new bounds. Places join and leave an area accordingly. */
public record Resize(Id.Shape shape, Box bounds) implements Change {
    @Override
    public Plan plan(EditableNet source) {
        var at = shape.isArea() ? bounds.corner() : bounds.centre();
        var placement = new Layout.Placement(
                at,
                bounds.size(),
                source.placement(shape).label(),
                source.placement(shape).note());
        var plan = Plan.of(new LayoutEdits(source).put(shape, placement).edits());
        return shape.isArea()
                ? JoinArea.within(bounds.union(source.element(shape).bounds()), source, plan)
                : plan;
    }
}
