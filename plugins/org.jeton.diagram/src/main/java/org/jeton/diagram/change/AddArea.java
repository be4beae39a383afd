package org.jeton.diagram.change;

import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.LayoutEdits;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.StatementEdits;
import org.jeton.diagram.edit.TextLines;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.model.Layout;
import org.jeton.graphics.geometry.Box;
import org.jeton.language.model.Statement;

/** Adds an init area for all ranks. The places under it join it. */
public record AddArea(Box bounds) implements Change {
    @Override
    public Plan plan(EditableNet source) {
        var id = Id.area(EditableNet.freshName("area", source.names()));
        var plan = Plan.of(new StatementEdits(source)
                        .add(Statement.Area.class, TextLines.block("area " + id.name() + " @ all", "")))
                .and(new LayoutEdits(source)
                        .put(id, new Layout.Placement(bounds.corner(), bounds.size(), null, ""))
                        .edits())
                .selecting(id);
        return JoinArea.within(bounds, source, plan);
    }
}
