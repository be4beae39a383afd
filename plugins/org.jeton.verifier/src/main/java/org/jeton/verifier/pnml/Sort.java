package org.jeton.verifier.pnml;

import java.util.List;
import java.util.stream.IntStream;

/** A colour set of a symmetric net. */
sealed interface Sort {
    /** How many values it has; very large products are cut off. */
    long size();

    /** Whether a value of one is a value of the other. */
    default boolean fits(Sort other) {
        return equals(other);
    }

    /** The built-in ones. */
    enum Plain implements Sort {
        DOT,
        BOOLEAN;

        @Override
        public long size() {
            return this == DOT ? 1 : 2;
        }
    }

    /** Whole numbers, with both ends. An enumeration of consecutive numbers is one too. */
    record Range(String name, int from, int to) implements Sort {
        @Override
        public long size() {
            return (long) to - from + 1;
        }

        @Override
        public boolean fits(Sort other) {
            return other instanceof Range range && from == range.from && to == range.to;
        }
    }

    /** Named constants, in their order. */
    record Enumeration(String id, String name, List<String> constants) implements Sort {
        @Override
        public long size() {
            return constants.size();
        }
    }

    /** Tuples of at least two values. */
    record Product(String name, List<Sort> parts) implements Sort {
        @Override
        public long size() {
            return parts.stream().mapToLong(Sort::size).reduce(1, (one, other) ->
                    (long) Math.min(1e9, (double) one * other));
        }

        @Override
        public boolean fits(Sort other) {
            return other instanceof Product product
                    && parts.size() == product.parts.size()
                    && IntStream.range(0, parts.size())
                            .allMatch(i -> parts.get(i).fits(product.parts.get(i)));
        }
    }
}
