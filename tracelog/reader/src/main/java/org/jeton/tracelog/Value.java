package org.jeton.tracelog;

/** A named value of a tracing label, or a token's display text. */
public sealed interface Value {
    /** The value as users read it. */
    String text();

    /** The expression gave {@code null}. */
    record Missing() implements Value {
        @Override
        public String text() {
            return "null";
        }
    }

    /** A {@code boolean}. */
    record Flag(boolean value) implements Value {
        @Override
        public String text() {
            return String.valueOf(value);
        }
    }

    /** A number of an integral type. */
    record Whole(long value) implements Value {
        @Override
        public String text() {
            return String.valueOf(value);
        }
    }

    /** Any other number. */
    record Real(double value) implements Value {
        @Override
        public String text() {
            return String.valueOf(value);
        }
    }

    /** A string, which the run may have cut. */
    record Text(String text) implements Value {}
}
