package org.jeton.diagram.change;

import java.util.List;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.StatementEdits;
import org.jeton.language.model.Statement;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites a top-level statement that the canvas does not draw. An index past the last of its kind adds one.
 *
 * @param value what follows the keyword; null removes the statement
 */
public record SetStatement(Kind kind, int index, @Nullable String value) implements Change {
    /** The statements that this change can set. */
    public enum Kind {
        IMPORT(Statement.Import.class),
        USE(Statement.Use.class),
        PARAMETER(Statement.Parameter.class),
        JAVA(Statement.Java.class),
        GROUP(Statement.Group.class),
        QUIT_WHEN_IDLE(Statement.QuitWhenIdle.class);

        private final Class<? extends Statement> type;

        Kind(Class<? extends Statement> type) {
            this.type = type;
        }
    }

    @Override
    public Plan plan(EditableNet source) {
        var statements = source.net().statements(kind.type);
        var edits = new StatementEdits(source);
        if (value == null) {
            return Plan.of(index < statements.size() ? edits.remove(statements.get(index)) : List.of());
        }
        var text =
                switch (kind) {
                    case IMPORT -> "import " + EditableNet.fragment(value) + ";";
                    case USE -> "use \"" + value.strip().replace("\\", "/").replace("\"", "") + "\";";
                    case PARAMETER -> "param " + EditableNet.fragment(value) + ";";
                    case GROUP -> "group " + EditableNet.fragment(value) + ";";
                    case JAVA -> EditableNet.block("java", value);
                    case QUIT_WHEN_IDLE -> "quit when idle;";
                };
        return Plan.of(
                index < statements.size()
                        ? source.lines().replace(statements.get(index).span(), text)
                        : edits.add(kind.type, text));
    }
}
