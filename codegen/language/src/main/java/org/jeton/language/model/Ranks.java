package org.jeton.language.model;

/** What follows an {@code @}. The span leaves the {@code @} out. */
public sealed interface Ranks {
    Span span();

    /** {@code all}. */
    record All(Span span) implements Ranks {}

    /** {@code others}. */
    record Others(Span span) implements Ranks {}

    /** {@code [a, b]}; {@code items} is the text between the brackets. */
    record Listed(Span span, Text items) implements Ranks {}

    /** An expression giving an {@code int}, an {@code int[]} or an {@code Iterable<Integer>}. */
    record Computed(Span span, Text expression) implements Ranks {}
}
