package org.jeton.language.model;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One option on the line of an arc, such as {@code filter(x > 0)}. Its name may be misspelt; the checks report that. */
public record LineOption(Span span, Text name, @Nullable Text argument) {
    /** The options that the language has. */
    public enum Kind {
        FILTER("filter", true),
        FROM("from", true),
        KEY("key", true),
        SEARCH("search", false),
        ANY("any", false),
        SOURCE("source", true),
        IF("if", true),
        BULK("bulk", false),
        BY_SOURCE("bySource", false),
        COPY("copy", false),
        BCAST("bcast", true),
        SCATTER("scatter", true),
        GATHER("gather", false),
        ALLGATHER("allgather", false),
        REDUCE("reduce", true),
        ALLREDUCE("allreduce", true),
        ALLTOALL("alltoall", false);

        private final String spelling;
        private final boolean takesArgument;

        Kind(String spelling, boolean takesArgument) {
            this.spelling = spelling;
            this.takesArgument = takesArgument;
        }

        public String spelling() {
            return spelling;
        }

        public boolean takesArgument() {
            return takesArgument;
        }

        /** Those that an input line may have. */
        public static Set<Kind> ofInputs() {
            return EnumSet.range(FILTER, BY_SOURCE);
        }

        /** Those that an output line may have. */
        public static Set<Kind> ofOutputs() {
            return EnumSet.complementOf(EnumSet.of(FILTER, FROM, KEY, SEARCH, ANY, SOURCE, BY_SOURCE));
        }

        public boolean isCollective() {
            return compareTo(BCAST) >= 0;
        }
    }

    public Optional<Kind> kind() {
        return Arrays.stream(Kind.values())
                .filter(kind -> kind.spelling().equals(name.value()))
                .findFirst();
    }
}
