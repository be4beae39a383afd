package org.jeton.diagram.change;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Predicate;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.Refusal;
import org.jeton.diagram.edit.TextEdit;
import org.jeton.diagram.model.JavaText;
import org.jeton.language.model.Init;
import org.jeton.language.model.Ranks;
import org.jeton.language.model.Span;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;

/** Rewrites one part of a place's statement. A blank value removes the part, but a place must have a type. */
public record SetPlacePart(String place, Part part, String value) implements Change {
    /** The parts in written order. */
    public enum Part {
        TYPE(": ", ""),
        KEY(" key(", ")"),
        ORDER(" order(", ")"),
        TOKENS(" = ", ""),
        RANKS(" @ ", "");

        private final String before;
        private final String after;

        Part(String before, String after) {
            this.before = before;
            this.after = after;
        }

        public Optional<Span> in(Statement.Place place) {
            return switch (this) {
                case TYPE -> Optional.of(place.type().span());
                case KEY -> Optional.ofNullable(place.key()).map(Text::span);
                case ORDER -> Optional.ofNullable(place.order()).map(Text::span);
                case TOKENS -> Optional.ofNullable(place.init()).map(Init::span);
                case RANKS -> Optional.ofNullable(place.ranks()).map(Ranks::span);
            };
        }
    }

    @Override
    public Plan plan(EditableNet source) {
        var statement = source.place(place);
        var text = EditableNet.fragment(value);
        var old = part.in(statement);
        if (old.isPresent() && !text.isEmpty()) {
            return Plan.of(source.lines().replace(old.get(), text));
        }
        if (part == Part.TYPE) {
            throw new Refusal("A place needs a type.");
        }
        if (old.isEmpty()) {
            int at = endBefore(source, statement, other -> other.compareTo(part) < 0);
            return text.isEmpty()
                    ? Plan.NOTHING
                    : Plan.of(source.lines().replace(new Span(at, at), part.before + text + part.after));
        }
        int start = endBefore(
                source,
                statement,
                other -> other.in(statement).orElseThrow().start() < old.get().start());
        var plan = Plan.of(TextEdit.delete(start, end(source, statement, part)));
        // Ranks say where the initial tokens go, so they have no meaning alone.
        return part == Part.TOKENS ? plan.then(new SetPlacePart(place, Part.RANKS, "")) : plan;
    }

    private static int endBefore(EditableNet source, Statement.Place statement, Predicate<Part> isEarlier) {
        return Arrays.stream(Part.values())
                .filter(other -> other.in(statement).isPresent() && isEarlier.test(other))
                .mapToInt(other -> end(source, statement, other))
                .max()
                .orElseThrow();
    }

    private static int end(EditableNet source, Statement.Place statement, Part part) {
        int end = part.in(statement).orElseThrow().end();
        return part.after.isEmpty()
                ? end
                : JavaText.indexOf(source.text(), ')', end, statement.span().end()) + 1;
    }
}
