package org.jeton.language.model;

/** A place's initial tokens. The span leaves the {@code =} out. */
public sealed interface Init {
    Span span();

    /** {@code [a, b]}; {@code items} is the text between the brackets. */
    record Listed(Span span, Text items) implements Init {}

    /** An expression giving an array, {@code Iterable} or stream. */
    record Computed(Span span, Text expression) implements Init {}

    /** Statements that call {@code tokens.add}. */
    record Block(Span span, Text statements) implements Init {}
}
