package org.jeton.diagram.change;

import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.TextEdit;

/** Names the program. */
public record RenameNet(String name) implements Change {
    @Override
    public Plan plan(EditableNet source) {
        return Plan.of(new TextEdit(source.net().name().span(), Rename.checked(name)));
    }
}
