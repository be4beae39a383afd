package org.jeton.language.model;

/**
 * A name or a piece of Java, exactly as the file has it from {@code offset} on. An expression or type runs from its
 * first token to its last, so it neither starts nor ends with a comment. A block or list is all that stands between its
 * brackets.
 */
public record Text(String value, int offset) {
    public Span span() {
        return new Span(offset, offset + value.length());
    }
}
