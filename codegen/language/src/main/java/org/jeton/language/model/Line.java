package org.jeton.language.model;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A line of a transition. Its span runs from its keyword to its closing {@code ;} or brace. */
public sealed interface Line {
    Span span();

    /** A line that names a place, and so is drawn as part of an arc. */
    sealed interface Arc extends Line {
        Text place();

        List<LineOption> options();

        default boolean has(LineOption.Kind kind) {
            return options().stream().anyMatch(option -> option.name().value().equals(kind.spelling()));
        }

        default Optional<Text> argument(LineOption.Kind kind) {
            return options().stream()
                    .filter(option -> option.name().value().equals(kind.spelling()))
                    .findFirst()
                    .map(LineOption::argument);
        }
    }

    /**
     * {@code in}, {@code inout} or {@code read}.
     *
     * @param binds whether the pattern is a new variable; if not, it is {@code _} or a value to equal
     */
    record Input(Span span, InputMode mode, Text place, List<LineOption> options, Text pattern, boolean binds)
            implements Arc {}

    /** {@code test P: EXPR;}. */
    record Test(Span span, Text place, Text condition) implements Arc {
        @Override
        public List<LineOption> options() {
            return List.of();
        }
    }

    /** {@code out P: [options] EXPR @ RANKS;}. */
    record Output(
            Span span,
            Text place,
            List<LineOption> options,
            Text expression,
            @Nullable Ranks ranks) implements Arc {
        public Optional<LineOption.Kind> collective() {
            return options.stream()
                    .flatMap(option -> option.kind().stream())
                    .filter(LineOption.Kind::isCollective)
                    .findFirst();
        }
    }

    /** {@code guard EXPR;}. */
    record Guard(Span span, Text condition) implements Line {}

    /** {@code priority EXPR;}. */
    record Priority(Span span, Text value) implements Line {}

    /** {@code serial;}. */
    record Serial(Span span) implements Line {}

    /** {@code barrier;}. */
    record Barrier(Span span) implements Line {}

    /** {@code within GROUP;}. */
    record Within(Span span, Text group) implements Line {}

    /** A {@code code} block. */
    record Code(Span span, Text statements) implements Line {}

    /** A {@code device} block. */
    record Device(Span span, Text statements) implements Line {}

    /** {@code quit;} or {@code quit if EXPR;}. */
    record Quit(Span span, @Nullable Text condition) implements Line {}
}
