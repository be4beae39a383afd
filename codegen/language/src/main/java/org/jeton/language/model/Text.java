package org.jeton.language.model;

import java.util.ArrayList;
import java.util.List;

/**
 * A name or a piece of Java, exactly as the file has it from {@code offset} on. An expression or type runs from its
 * first token to its last, so it neither starts nor ends with a comment. A block or list is all that stands between its
 * brackets.
 */
public record Text(String value, int offset) {
    public Span span() {
        return new Span(offset, offset + value.length());
    }

    /** The names between the dots of a qualified one. */
    public List<Text> parts() {
        List<Text> parts = new ArrayList<>();
        for (String part : value.split("\\.", -1)) {
            parts.add(new Text(
                    part, parts.isEmpty() ? offset : parts.getLast().span().end() + 1));
        }
        return parts;
    }
}
