package org.jeton.diagram.change;

import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.TextLines;
import org.jeton.language.model.Span;

/** Binds a port of a subnet, or sets one of its parameters. A blank value removes the setting. */
public record SetSetting(String subnet, String name, String value) implements Change {
    @Override
    public Plan plan(EditableNet source) {
        var statement = source.subnet(subnet);
        var text = EditableNet.fragment(value);
        var old = statement.setting(name);
        if (old.isPresent()) {
            return Plan.of(
                    text.isEmpty()
                            ? source.lines().remove(old.get().span())
                            : source.lines().replace(old.get().value().span(), text));
        }
        if (text.isEmpty()) {
            return Plan.NOTHING;
        }
        var line = name + " = " + text + ";";
        int last = statement.span().end() - 1;
        return Plan.of(
                source.text().charAt(last) == ';'
                        ? source.lines().replace(new Span(last, last + 1), TextLines.block("", line))
                        : source.lines().insertInto(statement.span(), line));
    }
}
