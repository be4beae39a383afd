package org.jeton.verifier.pnml;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jeton.verifier.pnml.Term.Summand;

/** Spells a symmetric net's sorts and terms in Java, and collects the declarations that this needs. */
final class ColourJava {
    static final Map<String, String> HELPERS = Map.of(
            "sum", """
    @SafeVarargs
    static <T> List<T> sum(List<T>... multisets) {
        List<T> all = new ArrayList<>();
        for (List<T> each : multisets) all.addAll(each);
        return all;
    }
    """,
            "times", """
    static <T> List<T> times(int count, List<T> multiset) {
        return Collections.nCopies(count, multiset).stream().flatMap(List::stream).toList();
    }
    """,
            "minus", """
    static <T> List<T> minus(List<T> multiset, List<T> part) {
        List<T> rest = new ArrayList<>(multiset);
        for (T token : part) rest.remove(token);
        return rest;
    }
    """);

    private final Identifiers typeNames;
    private final Map<Sort, String> names = new HashMap<>();
    private final Map<Sort, List<String>> members = new HashMap<>();
    private final Map<String, String> declarations = new LinkedHashMap<>();

    ColourJava(Identifiers typeNames) {
        this.typeNames = typeNames;
    }

    /** The members of the net's {@code java} block. */
    Collection<String> declarations() {
        return declarations.values();
    }

    String type(Sort sort) {
        return switch (sort) {
            case Sort.Plain plain -> plain == Sort.Plain.DOT ? "int" : "boolean";
            case Sort.Range _ -> "int";
            case Sort.Enumeration enumeration -> declared(name(sort), () -> enumeration(enumeration));
            case Sort.Product product -> declared(name(sort), () -> record(product));
        };
    }

    private String boxed(Sort sort) {
        return type(sort).replaceFirst("^int$", "Integer").replaceFirst("^boolean$", "Boolean");
    }

    private String declared(String name, Supplier<String> text) {
        if (!declarations.containsKey(name)) {
            declarations.put(name, text.get());
        }
        return name;
    }

    static String givenName(Sort sort) {
        return switch (sort) {
            case Sort.Plain plain -> plain == Sort.Plain.DOT ? "dot" : "flag";
            case Sort.Range range -> range.name();
            case Sort.Enumeration enumeration -> enumeration.name();
            case Sort.Product product -> product.name();
        };
    }

    private String name(Sort sort) {
        return names.computeIfAbsent(sort, _ -> typeNames.fresh(Identifiers.typeName(givenName(sort))));
    }

    /** An enumeration's constants, or a product's components. */
    List<String> members(Sort sort) {
        return members.computeIfAbsent(sort, _ -> {
            Identifiers own = new Identifiers();
            if (sort instanceof Sort.Enumeration enumeration) {
                return enumeration.constants().stream()
                        .map(constant -> own.fresh(Identifiers.of(constant, "_")))
                        .toList();
            }
            return ((Sort.Product) sort)
                    .parts().stream()
                            .map(part -> own.fresh(Identifiers.variableName(givenName(part))))
                            .toList();
        });
    }

    private String enumeration(Sort.Enumeration sort) {
        return """
    enum %1$s {
        %2$s;

        %1$s next() { return values()[(ordinal() + 1) %% %3$s]; }
        %1$s previous() { return values()[(ordinal() + %3$s - 1) %% %3$s]; }
    }
    """.formatted(name(sort), String.join(", ", members(sort)), sort.size());
    }

    private String joined(Sort.Product sort, String separator, BiFunction<Sort, String, String> part) {
        return IntStream.range(0, sort.parts().size())
                .mapToObj(i -> part.apply(sort.parts().get(i), members(sort).get(i)))
                .collect(Collectors.joining(separator));
    }

    private String record(Sort.Product sort) {
        return """
    record %1$s(%2$s) implements Comparable<%1$s> {
        public int compareTo(%1$s other) {
            return Comparator.comparing(%3$s).compare(this, other);
        }
    }
    """.formatted(
                        name(sort),
                        joined(sort, ", ", (part, name) -> type(part) + " " + name),
                        joined(sort, ").thenComparing(", (_, name) -> name(sort) + "::" + name));
    }

    /** The method that makes every tuple of some multisets. */
    private String tuples(Sort.Product sort) {
        String type = type(sort);
        return declared("tuplesOf" + type, () -> """
    static List<%1$s> tuplesOf%1$s(%2$s) {
        List<%1$s> all = new ArrayList<>();
        %3$s all.add(new %1$s(%4$s));
        return all;
    }
    """.formatted(
                        type,
                        joined(sort, ", ", (part, name) -> "List<" + boxed(part) + "> " + name + "Values"),
                        joined(sort, " ", (part, name) -> "for (" + type(part) + " " + name + " : " + name + "Values)"),
                        joined(sort, ", ", (_, name) -> name)));
    }

    String all(Sort sort) {
        return switch (sort) {
            case Sort.Plain plain -> plain == Sort.Plain.DOT ? "List.of(1)" : "List.of(false, true)";
            case Sort.Range range -> "range(" + range.from() + ", " + (range.to() + 1) + ")";
            case Sort.Enumeration _ -> "List.of(" + type(sort) + ".values())";
            case Sort.Product product -> tuples(product) + "(" + joined(product, ", ", (part, _) -> all(part)) + ")";
        };
    }

    String shift(Sort sort, String value, boolean forward) {
        String word = forward ? "next" : "previous";
        if (!(sort instanceof Sort.Range range)) {
            return value + "." + word + "()";
        }
        String method = word + name(sort);
        return declared(
                        method,
                        () -> "static int %s(int value) { return value == %s ? %s : value %s 1; }\n"
                                .formatted(
                                        method,
                                        forward ? range.to() : range.from(),
                                        forward ? range.from() : range.to(),
                                        forward ? "+" : "-"))
                + "(" + value + ")";
    }

    String compare(Sort sort, String left, String operator, String right) {
        if (sort instanceof Sort.Product) {
            return (operator.equals("!=") ? "!" : "") + left + ".equals(" + right + ")";
        }
        return sort instanceof Sort.Enumeration && !operator.matches("[=!]=")
                ? left + ".compareTo(" + right + ") " + operator + " 0"
                : left + " " + operator + " " + right;
    }

    /** {@code bound} has each variable's value, and the names of the tuples that were taken. */
    String value(Term term, Map<Term, String> bound) {
        if (bound.containsKey(term)) {
            return bound.get(term);
        }
        return switch (term) {
            case Term.Variable variable -> throw new IllegalStateException(variable + " is not bound");
            case Term.Constant(Sort.Enumeration sort, int index) ->
                type(sort) + "." + members(sort).get(index);
            case Term.Constant(Sort sort, int number) ->
                sort == Sort.Plain.BOOLEAN ? String.valueOf(number == 1) : String.valueOf(number);
            case Term.Shift shift -> shift(shift.sort(), value(shift.of(), bound), shift.forward());
            case Term.Condition condition -> condition(condition, bound);
            case Term.Tuple tuple ->
                (tuple.isMultiset() ? tuples(tuple.sort()) : "new " + type(tuple.sort()))
                        + tuple.operands().stream()
                                .map(part -> tuple.isMultiset() ? list(part, bound) : value(part, bound))
                                .collect(Collectors.joining(", ", "(", ")"));
            case Term.All all -> all(all.sort());
            case Term.Difference(Sort sort, List<Summand> plus, List<Summand> minus) ->
                minus.isEmpty()
                        ? multiset(sort, plus, bound)
                        : minus(multiset(sort, plus, bound), multiset(sort, minus, bound));
        };
    }

    /** As {@link #value}, in brackets if it has an operator. */
    String operand(Term term, Map<Term, String> bound) {
        return term instanceof Term.Condition ? "(" + value(term, bound) + ")" : value(term, bound);
    }

    private String condition(Term.Condition condition, Map<Term, String> bound) {
        List<Term> operands = condition.operands();
        String operator = condition.operator();
        return switch (operator) {
            case "!" -> "!" + operand(operands.getFirst(), bound);
            case "&&", "||" ->
                operands.stream()
                        .map(part -> part instanceof Term.Condition inner
                                        && inner.operator().equals(operator.equals("&&") ? "||" : "&&")
                                ? operand(part, bound)
                                : value(part, bound))
                        .collect(Collectors.joining(" " + operator + " "));
            default ->
                compare(
                        operands.getFirst().sort(),
                        operand(operands.getFirst(), bound),
                        operator,
                        operand(operands.getLast(), bound));
        };
    }

    private String list(Term term, Map<Term, String> bound) {
        return term.isMultiset() ? value(term, bound) : "List.of(" + value(term, bound) + ")";
    }

    private String call(String helper, String arguments) {
        return declared(helper, () -> Objects.requireNonNull(HELPERS.get(helper))) + "(" + arguments + ")";
    }

    String minus(String multiset, String part) {
        return call("minus", multiset + ", " + part);
    }

    /** A {@code List}. */
    String multiset(Sort sort, List<Summand> sum, Map<Term, String> bound) {
        List<String> lists = new ArrayList<>();
        List<String> singles = new ArrayList<>();
        for (Summand summand : sum) {
            if (summand.count() > 1) {
                lists.add(call("times", summand.count() + ", " + list(summand.term(), bound)));
            } else {
                (summand.term().isMultiset() ? lists : singles).add(value(summand.term(), bound));
            }
        }
        if (!singles.isEmpty()) {
            lists.addFirst("List.of(" + String.join(", ", singles) + ")");
        }
        return lists.size() > 1
                ? call("sum", String.join(", ", lists))
                : lists.isEmpty() ? "List.<" + boxed(sort) + ">of()" : lists.getFirst();
    }
}
