package org.jeton.diagram.change;

import java.util.List;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.LayoutEdits;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.model.Id;

/** Sets the remark that the canvas shows beside a shape. A blank one removes it. */
public record SetNote(Id.Shape shape, String note) implements Change {
    @Override
    public Plan plan(EditableNet source) {
        if (note.equals(source.placement(shape).note())) {
            return Plan.of(List.of());
        }
        return Plan.of(new LayoutEdits(source)
                .put(shape, source.placement(shape).withNote(note))
                .edits());
    }
}
