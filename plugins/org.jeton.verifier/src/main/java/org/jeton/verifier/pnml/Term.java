package org.jeton.verifier.pnml;

import java.util.List;
import java.util.stream.Stream;

/** An expression of a symmetric net: one value of a sort, or a multiset of them. */
sealed interface Term {
    Sort sort();

    default List<Term> operands() {
        return List.of();
    }

    default boolean isMultiset() {
        return false;
    }

    default Stream<Variable> variables() {
        return this instanceof Variable variable
                ? Stream.of(variable)
                : operands().stream().flatMap(Term::variables);
    }

    /** So many times a value, or a multiset. A list of these is their sum. */
    record Summand(int count, Term term) {}

    record Variable(String id, String name, Sort sort) implements Term {}

    /** {@code value} is the number of a range, the index in an enumeration, 0 or 1 for a boolean, or 1 for the dot. */
    record Constant(Sort sort, int value) implements Term {}

    /** With a multiset among its operands, it is that of all their combinations. */
    record Tuple(Sort.Product sort, List<Term> operands) implements Term {
        @Override
        public boolean isMultiset() {
            return operands.stream().anyMatch(Term::isMultiset);
        }
    }

    /** The successor or the predecessor. The first value follows the last. */
    record Shift(Term of, boolean forward) implements Term {
        @Override
        public Sort sort() {
            return of.sort();
        }

        @Override
        public List<Term> operands() {
            return List.of(of);
        }
    }

    /** A comparison or a logical operation, by its operator in Java. */
    record Condition(String operator, List<Term> operands) implements Term {
        @Override
        public Sort sort() {
            return Sort.Plain.BOOLEAN;
        }
    }

    /** Every value once. */
    record All(Sort sort) implements Term {
        @Override
        public boolean isMultiset() {
            return true;
        }
    }

    /** One sum less another, which may be empty. */
    record Difference(Sort sort, List<Summand> plus, List<Summand> minus) implements Term {
        @Override
        public boolean isMultiset() {
            return true;
        }

        @Override
        public List<Term> operands() {
            return Stream.concat(plus.stream(), minus.stream())
                    .map(Summand::term)
                    .toList();
        }
    }
}
