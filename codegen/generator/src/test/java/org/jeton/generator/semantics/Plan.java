package org.jeton.generator.semantics;

import java.util.ArrayList;
import java.util.List;
import org.jeton.generator.semantics.Term.Condition;
import org.jspecify.annotations.Nullable;

/** A net whose tokens all stand for small numbers. A null component is an option that is not given. */
record Plan(List<Place> places, List<Transition> transitions) {
    /** The Java types that carry a number, so that every kind of queue and codec gets its turn. */
    enum Carrier {
        INT("int", "%s"),
        LONG("long", "(long) %s"),
        DOUBLE("double", "(double) %s"),
        BOXED("Integer", "Integer.valueOf(%s)"),
        STRING("String", "String.valueOf(%s)"),
        ARRAY("int[]", "new int[] {%s}"),
        RECORD("Box", "new Box(%s)");

        final String type;
        private final String wrapper;

        Carrier(String type, String wrapper) {
            this.type = type;
            this.wrapper = wrapper;
        }

        String wrap(String number) {
            return wrapper.formatted(number);
        }
    }

    /** What a place holds at first. Each transition burns fuel from a place of its own, so every run ends. */
    enum Filling {
        DATA,
        FUEL,
        ONE
    }

    record Place(
            String name,
            Carrier carrier,
            Filling filling,
            @Nullable Term key,
            @Nullable Term order) {}

    record Transition(String name, int priority, List<Line> lines) {
        /** In the order in which a firing prints them. */
        List<String> variables() {
            var names = new ArrayList<String>();
            for (Line line : lines) {
                if (line instanceof Input input) {
                    if (input.variable() != null) {
                        names.add(input.variable());
                    }
                    if (input.source() != null) {
                        names.add(input.source());
                    }
                }
            }
            return names;
        }
    }

    sealed interface Line {}

    enum Mode {
        IN,
        INOUT,
        READ
    }

    enum Amount {
        FIRST,
        SEARCH,
        BULK,
        BULK_BY_SOURCE;

        boolean isBulk() {
            return this == BULK || this == BULK_BY_SOURCE;
        }
    }

    /** With neither a variable nor a term to equal, the pattern is {@code _}. */
    record Input(
            Mode mode,
            Place place,
            Amount amount,
            @Nullable String variable,
            @Nullable Term equal,
            @Nullable String source,
            @Nullable Condition filter,
            @Nullable Term from,
            @Nullable Term key,
            @Nullable Condition when)
            implements Line {
        static Input plain(Mode mode, Place place, Amount amount, @Nullable String variable) {
            return new Input(mode, place, amount, variable, null, null, null, null, null, null);
        }

        /** Whether the code adds one to the variable before it is put back. */
        boolean isIncremented() {
            return mode == Mode.INOUT && !amount.isBulk();
        }
    }

    record Test(Place place, Condition condition) implements Line {}

    record Guard(Condition condition) implements Line {}

    enum Target {
        OWN,
        ALL,
        OTHERS,
        LISTED
    }

    /** A bulk output emits the numbers below its value. {@code ranks} is empty unless they are listed. */
    record Output(
            Place place,
            Term value,
            boolean bulk,
            boolean copy,
            @Nullable Condition when,
            Target target,
            List<Term> ranks)
            implements Line {}
}
