package org.jeton.diagram.change;

import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.Refusal;
import org.jeton.diagram.edit.TextEdit;
import org.jeton.language.model.Span;

/** Makes a module's place a port, or a port a place. */
public record SetPort(String place, boolean isPort) implements Change {
    @Override
    public Plan plan(EditableNet source) {
        var statement = source.place(place);
        if (isPort
                && (statement.init() != null
                        || statement.key() != null
                        || statement.order() != null
                        || !source.net().statements().contains(statement))) {
            throw new Refusal(
                    "A port has only a type. Remove the initial tokens, key and order, and take the place out of its area.");
        }
        int start = statement.span().start();
        return Plan.of(new TextEdit(
                new Span(start, start + (statement.isPort() ? "port" : "place").length()), isPort ? "port" : "place"));
    }
}
