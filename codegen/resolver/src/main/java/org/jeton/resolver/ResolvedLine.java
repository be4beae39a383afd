package org.jeton.resolver;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jeton.language.model.InputMode;
import org.jeton.language.model.LineOption;
import org.jeton.language.model.Ranks;
import org.jeton.language.model.Span;
import org.jeton.language.model.Text;
import org.jspecify.annotations.Nullable;

/** An input, test, guard or output line of a transition. */
public sealed interface ResolvedLine {
    Origin origin();

    default Span span() {
        return origin().span();
    }

    /** A line that names a place. */
    sealed interface Arc extends ResolvedLine {
        ResolvedPlace place();

        /** How the line names it: perhaps by a port. */
        Text placeName();
    }

    /** An input or an output. */
    sealed interface WithOptions extends Arc {
        ArcOptions options();

        default boolean has(LineOption.Kind option) {
            return options().kinds().contains(option);
        }

        default Optional<Text> argument(LineOption.Kind option) {
            return Optional.ofNullable(options().arguments().get(option));
        }
    }

    /** A line that decides whether its transition is enabled. */
    sealed interface Condition extends ResolvedLine {
        /** The variables of earlier lines that its Java mentions. */
        List<Binding> uses();

        /** Its pieces of Java. */
        Stream<Text> java();
    }

    /**
     * A variable that an input line binds.
     *
     * @param line the index of that line among the transition's conditions
     * @param isSource whether it is bound by {@code source(s)} rather than by the pattern
     */
    record Binding(Text name, int line, boolean isSource) {}

    /**
     * {@code in}, {@code inout} or {@code read}.
     *
     * @param binds whether the pattern is a new variable; if not, it is {@code _} or a value to equal
     */
    record Input(
            Origin origin,
            ResolvedPlace place,
            Text placeName,
            InputMode mode,
            ArcOptions options,
            Text pattern,
            boolean binds,
            List<Binding> variables,
            List<Binding> uses)
            implements WithOptions, Condition {
        /** Whether a token must equal the pattern. */
        public boolean compares() {
            return !binds && !pattern.value().equals("_");
        }

        /** Whether it always picks exactly one token. */
        public boolean picksOne() {
            return !options.hasAny(LineOption.Kind.IF, LineOption.Kind.BULK);
        }

        @Override
        public Stream<Text> java() {
            return Stream.concat(options.arguments().values().stream(), Stream.of(pattern));
        }
    }

    /** {@code test P: EXPR;}. */
    record Test(Origin origin, ResolvedPlace place, Text placeName, Text condition, List<Binding> uses)
            implements Arc, Condition {
        @Override
        public Stream<Text> java() {
            return Stream.of(condition);
        }
    }

    /** {@code guard EXPR;}. */
    record Guard(Origin origin, Text condition, List<Binding> uses) implements Condition {
        @Override
        public Stream<Text> java() {
            return Stream.of(condition);
        }
    }

    /** {@code out}. */
    record Output(
            Origin origin,
            ResolvedPlace place,
            Text placeName,
            ArcOptions options,
            Text expression,
            @Nullable Ranks ranks)
            implements WithOptions {
        public Optional<LineOption.Kind> collective() {
            return options.collective();
        }

        /** Whether what it emits is a copy of its value. */
        public boolean copies() {
            return encodesTokens() || collective().isPresent();
        }

        /** Its pieces of Java. */
        public Stream<Text> java() {
            Stream<Text> targets =
                    switch (ranks) {
                        case Ranks.Listed listed -> Stream.of(listed.items());
                        case Ranks.Computed computed -> Stream.of(computed.expression());
                        case null, default -> Stream.empty();
                    };
            return Stream.concat(Stream.concat(Stream.of(expression), targets), options.arguments().values().stream());
        }

        /** Whether it needs a codec for its place's own type. */
        public boolean encodesTokens() {
            return options.encodesTokens(ranks != null);
        }
    }
}
