package org.jeton.diagram.change;

import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.LayoutEdits;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.layout.DiagramBuilder;
import org.jeton.diagram.model.Element;

/** Lays the whole net out anew. */
public record Arrange() implements Change {
    @Override
    public Plan plan(EditableNet source) {
        var layout = new LayoutEdits(source);
        var fresh = DiagramBuilder.arrange(source.ports(), source.net());
        fresh.shapes()
                .forEach((id, placement) ->
                        layout.put(id, placement.withNote(source.placement(id).note())));
        source.diagram().all(Element.Arc.class).forEach(arc -> layout.put(arc.id(), fresh.route(arc.id())));
        return Plan.of(layout.edits());
    }
}
