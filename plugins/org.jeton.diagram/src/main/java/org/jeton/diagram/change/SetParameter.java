package org.jeton.diagram.change;

import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.Refusal;
import org.jeton.diagram.edit.StatementEdits;
import org.jeton.diagram.edit.TextEdit;
import org.jeton.language.model.Span;
import org.jeton.language.model.Statement;

/** Rewrites one part of a parameter. A blank value removes its default or its description. */
public record SetParameter(int index, Part part, String value) implements Change {
    /** What can change without touching the parameter's uses. */
    public enum Part {
        TYPE,
        DEFAULT,
        DESCRIPTION
    }

    /** Throws a {@link Refusal} if the net has too few parameters. */
    public static Statement.Parameter find(EditableNet source, int index) {
        if (index >= source.net().parameters().size()) {
            throw new Refusal("The net no longer has that parameter.");
        }
        return source.net().parameters().get(index);
    }

    @Override
    public Plan plan(EditableNet source) {
        var parameter = find(source, index);
        return switch (part) {
            case TYPE -> Plan.of(new TextEdit(parameter.type().span(), EditableNet.fragment(value)));
            case DEFAULT ->
                Plan.of(new TextEdit(
                        new Span(parameter.name().span().end(), parameter.span().end() - 1),
                        value.isBlank() ? "" : " = " + EditableNet.fragment(value)));
            case DESCRIPTION -> describe(source, parameter);
        };
    }

    private Plan describe(EditableNet source, Statement.Parameter parameter) {
        if (value.contains("*/")) {
            throw new Refusal("A description cannot hold */.");
        }
        var comment = new Span(
                new StatementEdits(source).documented(parameter).start(),
                parameter.span().start());
        if (value.isBlank() && comment.length() == 0) {
            return Plan.NOTHING;
        }
        return Plan.of(source.lines().replace(comment, value.isBlank() ? "" : "/** " + value.strip() + " */\n"));
    }
}
