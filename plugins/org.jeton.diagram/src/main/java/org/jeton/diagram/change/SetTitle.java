package org.jeton.diagram.change;

import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.TextEdit;
import org.jeton.diagram.layout.Captions;
import org.jeton.diagram.model.Id;
import org.jeton.language.model.Span;

/** Sets the words that the canvas shows in place of a name. A blank title removes it. */
public record SetTitle(Id.Shape shape, String title) implements Change {
    @Override
    public Plan plan(EditableNet source) {
        var old = source.title(shape);
        int start = source.name(shape).span().end();
        var quoted = " " + Captions.quoted(title);
        return Plan.of(
                new TextEdit(new Span(start, old == null ? start : old.span().end()), title.isBlank() ? "" : quoted));
    }
}
