package org.jeton.assist;

import java.util.List;
import org.jeton.language.model.Span;
import org.jspecify.annotations.Nullable;

/**
 * Something that a net names.
 *
 * @param declaration the name where it is declared; null if that is outside the net
 * @param mentions every place in the text where it is named, in order, its declaration included
 * @param signature one line that says what it is
 * @param inJava the name where a Java file of the net's folders declares it
 */
public record Symbol(
        String name,
        @Nullable Span declaration,
        List<Span> mentions,
        String signature,
        String doc,
        @Nullable FileSpan inJava) {
    Symbol(String name, @Nullable Span declaration, List<Span> mentions, String signature, String doc) {
        this(name, declaration, mentions, signature, doc, null);
    }

    /** A cursor at a name's end still touches it. */
    boolean isAt(int offset) {
        return mentions.stream().anyMatch(span -> span.start() <= offset && offset <= span.end());
    }
}
