package org.jeton.tracelog;

/** A named value of a tracing label, or a token's display text. */
public sealed interface Value {
    /** The value as users read it. */
    default String text() {
        return switch (this) {
            case Missing _ -> "null";
            case Flag(boolean flag) -> String.valueOf(flag);
            case Whole(long whole) -> String.valueOf(whole);
            case Real(double real) -> String.valueOf(real);
            case Text(String text) -> text;
        };
    }

    /** The expression gave {@code null}. */
    record Missing() implements Value {}

    /** A {@code boolean}. */
    record Flag(boolean value) implements Value {}

    /** A number of an integral type. */
    record Whole(long value) implements Value {}

    /** Any other number. */
    record Real(double value) implements Value {}

    /** A string, which the run may have cut. */
    record Text(String text) implements Value {}
}
