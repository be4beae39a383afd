package org.jeton.diagram.change;

import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.Mentions;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.Refusal;
import org.jeton.diagram.edit.Renaming;

/** Names the program, or the module that is drawn. */
public record RenameNet(String name) implements Renaming {
    @Override
    public Plan plan(EditableNet source) {
        var word = Rename.checked(name);
        if (source.net().isModuleFile()) {
            throw new Refusal("This file has no net.");
        }
        var plan = Plan.of(Rename.edits(
                source, new Mentions(source.ports()).of(source.net().name()), word));
        if (source.module().isEmpty() || word.equals(source.net().name().value())) {
            return plan;
        }
        if (source.moduleNames().contains(word)) {
            throw new Refusal("There is already a module called " + word + ".");
        }
        return plan.showing(word);
    }

    @Override
    public int offsetIn(EditableNet source) {
        return source.net().name().offset();
    }
}
