package org.jeton.diagram.change;

import java.util.Locale;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.StatementEdits;
import org.jeton.language.model.Line;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites a transition's line that is no arc. An index past the last line of its kind adds one.
 *
 * @param value the line's Java, which may be empty where the line needs none; null removes the line
 */
public record SetLine(
        String transition, Kind kind, int index, @Nullable String value) implements Change {
    /** The lines that this change can set. */
    public enum Kind {
        GUARD(Line.Guard.class),
        PRIORITY(Line.Priority.class),
        SERIAL(Line.Serial.class),
        BARRIER(Line.Barrier.class),
        WITHIN(Line.Within.class),
        CODE(Line.Code.class),
        DEVICE(Line.Device.class),
        QUIT(Line.Quit.class);

        private final Class<? extends Line> type;

        Kind(Class<? extends Line> type) {
            this.type = type;
        }
    }

    @Override
    public Plan plan(EditableNet source) {
        var statement = source.transition(transition);
        var lines = statement.lines(kind.type);
        if (value == null) {
            return index < lines.size()
                    ? Plan.of(source.lines().remove(lines.get(index).span()))
                    : Plan.NOTHING;
        }
        var keyword = kind.name().toLowerCase(Locale.ROOT);
        var text =
                switch (kind) {
                    case GUARD, PRIORITY, WITHIN -> keyword + " " + EditableNet.fragment(value) + ";";
                    case SERIAL, BARRIER -> keyword + ";";
                    case CODE, DEVICE -> EditableNet.block(keyword, value);
                    case QUIT -> value.isBlank() ? "quit;" : "quit if " + EditableNet.fragment(value) + ";";
                };
        var plan = Plan.of(
                index < lines.size()
                        ? source.lines().replace(lines.get(index).span(), text)
                        : new StatementEdits(source).add(statement, kind.type, text));
        return kind == Kind.GUARD ? plan.then(new OrderInputs(transition)) : plan;
    }
}
