package org.jeton.verifier.pnml;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jeton.verifier.pnml.Term.Summand;
import org.jspecify.annotations.Nullable;

/** Reads the labels of a symmetric net's places, transitions and arcs, and checks their sorts. */
final class TermReader {
    /** The labels that only a symmetric net has, by what they belong to. */
    static final Map<String, Set<String>> LABELS = Map.of(
            "net",
            Set.of("declaration"),
            "page",
            Set.of("declaration"),
            "place",
            Set.of("type", "hlinitialMarking"),
            "transition",
            Set.of("condition"),
            "arc",
            Set.of("hlinscription"));

    static final Map<String, String> COMPARISONS = Map.of(
            "equality",
            "==",
            "inequality",
            "!=",
            "lessthan",
            "<",
            "lessthanorequal",
            "<=",
            "greaterthan",
            ">",
            "greaterthanorequal",
            ">=");

    final PetriNet.Colours colours = new PetriNet.Colours(new HashMap<>(), new HashMap<>(), new HashMap<>());

    private final SortDeclarations declarations;
    private final Refusals refusals;

    TermReader(XmlElement net, Refusals refusals) {
        this.refusals = refusals;
        declarations = new SortDeclarations(net, refusals);
    }

    private Optional<XmlElement> label(XmlElement owner, String name) {
        if (owner.all(name).size() > 1) {
            throw refusals.of(owner, "this <" + owner.name() + "> has more than one <" + name + ">");
        }
        return owner.child(name).flatMap(declarations::structureOf);
    }

    void readPlace(XmlElement element, PetriNet.Node place) {
        Sort sort = label(element, "type")
                .map(type -> declarations.sort(type, place.name()))
                .orElse(Sort.Plain.DOT);
        List<Summand> marking = label(element, "hlinitialMarking")
                .map(term -> tokens(term, sort))
                .orElseGet(() -> dots(element, sort, place.tokens()));
        if (marking.stream()
                .anyMatch(summand -> summand.term().variables().findAny().isPresent())) {
            throw refusals.of(element, "an initial marking cannot have a variable");
        }
        if (place.capacity() > 0) {
            throw refusals.of(element, "a symmetric net cannot have capacities");
        }
        colours.sorts().put(place.id(), sort);
        colours.markings().put(place.id(), marking);
    }

    void readTransition(XmlElement element, PetriNet.Node transition) {
        label(element, "condition")
                .ifPresent(term -> colours.guards().put(transition.id(), value(term, Sort.Plain.BOOLEAN)));
    }

    List<Summand> inscription(XmlElement arc, PetriNet.Node place, int weight) {
        Sort sort = Objects.requireNonNull(colours.sorts().get(place.id()));
        return label(arc, "hlinscription").map(term -> tokens(term, sort)).orElseGet(() -> dots(arc, sort, weight));
    }

    private List<Summand> dots(XmlElement owner, Sort sort, int count) {
        if (count > 0 && sort != Sort.Plain.DOT) {
            throw refusals.of(owner, "this <" + owner.name() + "> does not say which colours its tokens have");
        }
        return count == 0 ? List.of() : List.of(new Summand(count, new Term.Constant(sort, 1)));
    }

    private List<Summand> tokens(XmlElement element, Sort sort) {
        List<Summand> sum = sum(element, sort);
        requireFew(element, mostOf(sum));
        return sum;
    }

    private void requireFew(XmlElement element, double tokens) {
        if (tokens > PlainLabels.MOST_TOKENS) {
            throw refusals.of(element, "this multiset is above the limit of " + PlainLabels.MOST_TOKENS + " tokens");
        }
    }

    private static double mostOf(List<Summand> sum) {
        return sum.stream()
                .mapToDouble(summand -> summand.count() * mostOf(summand.term()))
                .sum();
    }

    private static double mostOf(Term term) {
        return switch (term) {
            case Term.All all -> (double) all.sort().size();
            case Term.Difference difference -> Math.max(mostOf(difference.plus()), mostOf(difference.minus()));
            default -> term.operands().stream().mapToDouble(TermReader::mostOf).reduce(1, (one, other) -> one * other);
        };
    }

    private List<XmlElement> operands(XmlElement element, int least, int most) {
        List<XmlElement> operands =
                element.all("subterm").stream().map(declarations::only).toList();
        if (operands.size() < least || operands.size() > most) {
            throw refusals.of(element, "a <" + element.name() + "> cannot have " + operands.size() + " subterms");
        }
        return operands;
    }

    private List<Summand> sum(List<XmlElement> elements, Sort sort) {
        return elements.stream().flatMap(element -> sum(element, sort).stream()).toList();
    }

    private List<Summand> sum(XmlElement element, Sort sort) {
        return switch (element.name()) {
            case "empty" -> List.of();
            case "add" -> sum(operands(element, 1, Integer.MAX_VALUE), sort);
            case "numberof", "scalarproduct" -> multiple(element, sort);
            default -> List.of(new Summand(1, fitting(element, sort)));
        };
    }

    /** Some tools leave a count of 1 out. */
    private List<Summand> multiple(XmlElement element, Sort sort) {
        List<XmlElement> operands = operands(element, 1, Integer.MAX_VALUE);
        boolean counted = operands.getFirst().name().equals("numberconstant");
        int count = counted ? declarations.number(operands.getFirst(), "value") : 1;
        if (count < 0 || (counted && operands.size() == 1)) {
            throw refusals.of(element, "a <" + element.name() + "> needs a count from 0, and then what it counts");
        }
        List<Summand> once = sum(operands.subList(counted ? 1 : 0, operands.size()), sort);
        once.forEach(summand -> requireFew(element, (double) count * summand.count()));
        return once.stream()
                .filter(_ -> count > 0)
                .map(summand -> new Summand(count * summand.count(), summand.term()))
                .toList();
    }

    private Term fitting(XmlElement element, Sort sort) {
        Term term = term(element, sort);
        if (!term.sort().fits(sort)) {
            throw refusals.of(element, "this <" + element.name() + "> is not of the sort that is needed here");
        }
        return term;
    }

    /** One value, of the given sort if there is one. */
    private Term value(XmlElement element, @Nullable Sort sort) {
        Term term = sort == null ? term(element, null) : fitting(element, sort);
        if (term.isMultiset()) {
            throw refusals.of(element, "one value is needed here, not a multiset");
        }
        return term;
    }

    private Term term(XmlElement element, @Nullable Sort expected) {
        return switch (element.name()) {
            case "variable" -> declarations.variable(element);
            case "useroperator" -> declarations.constant(element);
            case "dotconstant" -> new Term.Constant(Sort.Plain.DOT, 1);
            case "booleanconstant" ->
                new Term.Constant(Sort.Plain.BOOLEAN, element.attribute("value").matches("true|1") ? 1 : 0);
            case "finiteintrangeconstant" -> number(element, expected);
            case "tuple" -> tuple(element, expected);
            case "successor", "predecessor" ->
                new Term.Shift(
                        ordered(operands(element, 1, 1).getFirst(), expected),
                        element.name().equals("successor"));
            case "all" -> new Term.All(declarations.sort(declarations.only(element), "Values"));
            case "subtract", "add", "numberof", "scalarproduct", "empty" -> difference(element, expected);
            case "not" -> logic("!", operands(element, 1, 1));
            case "and" -> logic("&&", operands(element, 1, Integer.MAX_VALUE));
            case "or" -> logic("||", operands(element, 1, Integer.MAX_VALUE));
            case "imply" ->
                new Term.Condition(
                        "||",
                        List.of(
                                logic("!", operands(element, 2, 2).subList(0, 1)),
                                value(operands(element, 2, 2).getLast(), Sort.Plain.BOOLEAN)));
            default -> comparison(element);
        };
    }

    private Term number(XmlElement element, @Nullable Sort expected) {
        Sort sort = expected instanceof Sort.Range ? expected : declarations.sort(declarations.only(element), "Values");
        int value = declarations.number(element, "value");
        if (!(sort instanceof Sort.Range range) || value < range.from() || value > range.to()) {
            throw refusals.of(element, value + " is outside its range");
        }
        return new Term.Constant(sort, value);
    }

    private Term tuple(XmlElement element, @Nullable Sort expected) {
        List<XmlElement> operands = operands(element, 1, Integer.MAX_VALUE);
        if (operands.size() == 1) {
            return term(operands.getFirst(), expected);
        }
        if (expected instanceof Sort.Product product && product.parts().size() == operands.size()) {
            return new Term.Tuple(
                    product,
                    IntStream.range(0, operands.size())
                            .mapToObj(i ->
                                    fitting(operands.get(i), product.parts().get(i)))
                            .toList());
        }
        List<Term> parts = operands.stream().map(operand -> term(operand, null)).toList();
        return new Term.Tuple(
                (Sort.Product)
                        declarations.product(parts.stream().map(Term::sort).toList(), "Tuple", element),
                parts);
    }

    private Term difference(XmlElement element, @Nullable Sort sort) {
        if (sort == null) {
            throw refusals.of(element, "one value is needed here, not a multiset");
        }
        if (!element.name().equals("subtract")) {
            return new Term.Difference(sort, sum(element, sort), List.of());
        }
        List<XmlElement> operands = operands(element, 2, Integer.MAX_VALUE);
        return new Term.Difference(
                sort, sum(operands.getFirst(), sort), sum(operands.subList(1, operands.size()), sort));
    }

    private Term ordered(XmlElement element, @Nullable Sort expected) {
        Term term = value(element, expected);
        if (!(term.sort() instanceof Sort.Range || term.sort() instanceof Sort.Enumeration)) {
            throw refusals.of(element, "a value of an enumeration or a range is needed here");
        }
        return term;
    }

    private Term logic(String operator, List<XmlElement> operands) {
        return new Term.Condition(
                operator,
                operands.stream()
                        .map(operand -> value(operand, Sort.Plain.BOOLEAN))
                        .toList());
    }

    private Term comparison(XmlElement element) {
        String operator = COMPARISONS.get(element.name());
        if (operator == null) {
            throw declarations.unsupported(element);
        }
        List<XmlElement> operands = operands(element, 2, 2);
        Term left = element.name().endsWith("equality")
                ? value(operands.getFirst(), null)
                : ordered(operands.getFirst(), null);
        return new Term.Condition(operator, List.of(left, value(operands.getLast(), left.sort())));
    }
}
