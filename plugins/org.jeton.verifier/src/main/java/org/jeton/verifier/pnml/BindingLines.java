package org.jeton.verifier.pnml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Writes the input lines that bind one transition's variables. Each {@code any} line's token determines its variables and they
 * determine it, so the transition's choices are exactly its bindings.
 */
final class BindingLines {
    /** A token that the transition takes. */
    private record Need(String place, Term token) {}

    /** In Java, the value of each bound variable, and of each token that has a name. */
    final Map<Term, String> values = new HashMap<>();

    final Identifiers variables = new Identifiers();

    private final ColourJava java;
    private final Function<Term.Variable, String> domains;
    private final List<Need> needs = new ArrayList<>();
    private final List<String> lines = new ArrayList<>();

    /** {@code domains} gives a place with all values of a variable. */
    BindingLines(ColourJava java, Function<Term.Variable, String> domains) {
        this.java = java;
        this.domains = domains;
    }

    void need(String place, Term token) {
        needs.add(new Need(place, token));
    }

    /** Lines that take the needed tokens, and bind all these variables. */
    List<String> bind(List<Term.Variable> all) {
        while (!needs.isEmpty()) {
            Optional<Need> known = first(this::isKnown);
            Optional<Need> next = known.or(() -> first(token -> token instanceof Term.Variable))
                    .or(() -> first(this::isInvertible));
            if (next.isEmpty()) {
                needs.getFirst().token().variables().forEach(this::readDomain);
                continue;
            }
            Need need = next.get();
            needs.remove(need);
            if (known.isEmpty()) {
                choose(need);
            } else {
                lines.add("in " + need.place() + ": "
                        + (need.token().sort() == Sort.Plain.DOT
                                ? "_"
                                : "[search] " + java.operand(need.token(), values))
                        + ";");
            }
        }
        all.forEach(this::readDomain);
        return lines;
    }

    private Optional<Need> first(Predicate<Term> wanted) {
        return needs.stream().filter(need -> wanted.test(need.token())).findFirst();
    }

    private boolean isKnown(Term term) {
        return term.variables().allMatch(values::containsKey);
    }

    /** Whether its value tells those of its variables. */
    private boolean isInvertible(Term term) {
        return term instanceof Term.Condition
                ? isKnown(term)
                : term.operands().stream().allMatch(this::isInvertible);
    }

    private void readDomain(Term.Variable variable) {
        if (!values.containsKey(variable)) {
            values.put(variable, variables.fresh(Identifiers.variableName(variable.name())));
            lines.add("read " + domains.apply(variable) + ": [any] " + values.get(variable) + ";");
        }
    }

    private void choose(Need need) {
        String name = variables.fresh(Identifiers.variableName(
                switch (need.token()) {
                    case Term.Variable variable -> variable.name();
                    case Term.Tuple tuple -> tuple.sort().name().toLowerCase(Locale.ROOT);
                    default -> "neighbour";
                }));
        lines.add("in " + need.place() + ": [any] " + name + ";");
        List<String> conditions = new ArrayList<>();
        unify(need.token(), name, conditions);
        values.put(need.token(), name);
        if (!conditions.isEmpty()) {
            lines.add("guard " + String.join(" && ", conditions) + ";");
        }
    }

    private void unify(Term term, String value, List<String> conditions) {
        if (isKnown(term)) {
            conditions.add(java.compare(term.sort(), value, "==", java.operand(term, values)));
        } else if (term instanceof Term.Variable variable) {
            values.put(variable, value);
        } else if (term instanceof Term.Shift shift) {
            unify(shift.of(), java.shift(shift.sort(), value, !shift.forward()), conditions);
        } else {
            for (int i = 0; i < term.operands().size(); i++) {
                unify(
                        term.operands().get(i),
                        value + "." + java.members(term.sort()).get(i) + "()",
                        conditions);
            }
        }
    }
}
