package org.jeton.diagram.change;

import java.util.ArrayList;
import java.util.List;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.StatementEdits;
import org.jeton.diagram.edit.TextEdit;
import org.jeton.diagram.layout.Captions;
import org.jeton.diagram.model.ArcKeyword;
import org.jeton.diagram.model.Id;
import org.jeton.language.model.Line;
import org.jeton.language.model.Span;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites one line of an arc. An index past the last line adds one, and a blank inscription removes the line.
 *
 * @param keyword null to keep the line's own, or for the arc's usual one
 * @param inscription all between the colon and the semicolon; null to keep it
 */
public record SetInscription(
        Id.Arc arc,
        int index,
        @Nullable ArcKeyword keyword,
        @Nullable String inscription) implements Change {
    static TextEdit add(EditableNet source, Id.Arc arc, ArcKeyword keyword, String inscription) {
        Class<? extends Line> kind =
                switch (keyword) {
                    case IN, INOUT, READ -> Line.Input.class;
                    case TEST -> Line.Test.class;
                    case OUT -> Line.Output.class;
                };
        var line = keyword.spelling() + " " + source.place(arc.place()).name().value() + ": " + inscription + ";";
        return new StatementEdits(source).add(source.transition(arc.transition()), kind, line);
    }

    @Override
    public Plan plan(EditableNet source) {
        var lines = source.linesOf(arc);
        var text = inscription == null ? null : EditableNet.fragment(inscription);
        var edits = new ArrayList<TextEdit>();
        if (index >= lines.size()) {
            if (text != null && !text.isEmpty()) {
                edits.add(add(
                        source, arc, keyword != null ? keyword : arc.output() ? ArcKeyword.OUT : ArcKeyword.IN, text));
            }
        } else if (text != null && text.isEmpty()) {
            return lines.size() == 1
                    ? new Delete(List.of(arc)).plan(source)
                    : Plan.of(source.lines().remove(lines.get(index).span()));
        } else {
            var line = lines.get(index);
            if (keyword != null) {
                int start = line.span().start();
                edits.add(new TextEdit(
                        new Span(start, start + ArcKeyword.of(line).spelling().length()), keyword.spelling()));
            }
            if (text != null) {
                edits.add(source.lines().replace(Captions.inscription(line, source.text()), text));
            }
        }
        return arc.output() ? Plan.of(edits) : Plan.of(edits).then(new OrderInputs(arc.transition()));
    }
}
