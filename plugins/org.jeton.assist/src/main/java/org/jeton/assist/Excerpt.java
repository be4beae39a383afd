package org.jeton.assist;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.Refusal;
import org.jeton.diagram.edit.TextEdit;
import org.jeton.language.model.Span;

/**
 * What is being typed, seen as a part of its net, so that questions about a form's field can be put to an {@link
 * Assistant}.
 *
 * @param stored the net's own text, which does not have what is typed yet
 * @param whole the net with the typed text in it, which need not parse
 * @param span where {@code whole} has the typed text
 */
public record Excerpt(String stored, String whole, Span span) {
    private static final String STAND_IN = "Jeton$Field";

    /** All of a net. */
    public static Excerpt of(String text) {
        return new Excerpt(text, text, new Span(0, text.length()));
    }

    /** A field that {@code change} would write to the net; nothing if the net has no place for it. */
    public static Optional<Excerpt> of(EditableNet source, Function<String, Change> change, String typed) {
        try {
            String marked = TextEdit.apply(
                    source.text(),
                    TextEdit.inSequence(change.apply(STAND_IN).plan(source).edits()));
            int start = marked.indexOf(STAND_IN);
            return start < 0
                    ? Optional.empty()
                    : Optional.of(new Excerpt(
                            source.text(),
                            marked.substring(0, start) + typed + marked.substring(start + STAND_IN.length()),
                            new Span(start, start + typed.length())));
        } catch (Refusal _) {
            return Optional.empty();
        }
    }

    /** A span of {@link #whole} as one of the typed text, if it starts there. */
    public Optional<Span> inside(Span other) {
        return other.start() < span.start() || other.start() > span.end()
                ? Optional.empty()
                : Optional.of(new Span(other.start() - span.start(), Math.min(other.end(), span.end()) - span.start()));
    }

    /** Where the stored net has a span of {@link #whole}. What only the typed text has goes to where the two part. */
    public Span inStored(Span other) {
        TextEdit difference = TextEdit.between(whole, stored);
        int start = other.start() <= difference.span().start()
                ? other.start()
                : other.start() >= difference.span().end()
                        ? other.start() + stored.length() - whole.length()
                        : follow(whole, stored, other.start())
                                .orElse(difference.span().start());
        return new Span(start, Math.min(stored.length(), start + other.length()));
    }

    /** A span of the stored net as one of the typed text, if it starts there. */
    public Optional<Span> fromStored(Span other) {
        return follow(stored, whole, other.start()).stream()
                .mapToObj(start -> new Span(start, start + other.length()))
                .findFirst()
                .flatMap(this::inside);
    }

    /** The offset's counterpart in a text that differs, up to there, in white space alone. */
    private static OptionalInt follow(String from, String to, int offset) {
        int there = 0;
        for (int here = 0; here <= offset && here < from.length(); here++) {
            if (!Character.isWhitespace(from.charAt(here))) {
                while (there < to.length() && Character.isWhitespace(to.charAt(there))) {
                    there++;
                }
                if (there == to.length() || to.charAt(there) != from.charAt(here)) {
                    return OptionalInt.empty();
                }
                there += here < offset ? 1 : 0;
            }
        }
        return OptionalInt.of(there);
    }
}
