package org.jeton.diagram.change;

import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.TextEdit;
import org.jeton.diagram.model.JavaText;
import org.jeton.language.model.Span;

/** Rewrites the types in a subnet's angle brackets. */
public record SetTypeArguments(String subnet, String types) implements Change {
    @Override
    public Plan plan(EditableNet source) {
        var statement = source.subnet(subnet);
        int start = statement.module().span().end();
        int end = statement.typeArguments().isEmpty()
                ? start
                : JavaText.indexOf(
                                source.text(),
                                '>',
                                statement.typeArguments().getLast().span().end(),
                                statement.span().end())
                        + 1;
        return Plan.of(
                new TextEdit(new Span(start, end), types.isBlank() ? "" : "<" + EditableNet.fragment(types) + ">"));
    }
}
