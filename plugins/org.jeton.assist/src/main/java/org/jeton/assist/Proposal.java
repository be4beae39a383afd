package org.jeton.assist;

import org.jeton.language.model.Span;

/**
 * A word that can stand at the cursor.
 *
 * @param replaces the part of it that is typed already
 * @param detail its type or signature
 */
public record Proposal(Span replaces, String word, Kind kind, String detail) {
    /** In the order in which they are offered. */
    public enum Kind {
        VARIABLE,
        PLACE,
        TRANSITION,
        FIELD,
        METHOD,
        KEYWORD,
        TYPE,
        PACKAGE
    }
}
