package org.jeton.language.syntax;

import org.jeton.language.model.Span;

/** A token of the net language. One that error recovery made up has text but no length. */
public record Lexeme(Kind kind, String text, int start, int end) {
    /** The last four are a pair of brackets with all the Java between them. */
    public enum Kind {
        WORD,
        INT,
        STRING,
        LITERAL,
        SYMBOL,
        PARENS,
        SQUARE,
        BRACES,
        ANGLES
    }

    static Lexeme madeUp(String symbol, int offset) {
        return new Lexeme(Kind.SYMBOL, symbol, offset, offset);
    }

    public boolean is(String spelling) {
        return text.equals(spelling);
    }

    public Span span() {
        return new Span(start, end);
    }
}
