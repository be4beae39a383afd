package org.jeton.diagram.change;

import java.util.List;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.LayoutEdits;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.model.Layout;
import org.jeton.graphics.geometry.Point;

/** Sets an arc's bend points, from its source to its target. */
public record Bend(Id.Arc arc, List<Point> bends) implements Change {
    @Override
    public Plan plan(EditableNet source) {
        source.element(arc);
        var route = new Layout.Route(bends, source.diagram().layout().route(arc).label());
        return Plan.of(new LayoutEdits(source).put(arc, route).edits());
    }
}
