package org.jeton.verifier.pnml;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import javax.xml.stream.XMLStreamException;
import org.jeton.verifier.pnml.Term.Summand;

/** Writes the labels of a symmetric net, and at last the declarations that they need. */
final class TermWriter {
    private static final Map<String, String> LOGIC = Map.of("!", "not", "&&", "and", "||", "or");

    private final XmlWriter xml;
    private final Map<Sort, String> sorts = new LinkedHashMap<>();
    private final Set<Term.Variable> variables = new LinkedHashSet<>();

    TermWriter(XmlWriter xml) {
        this.xml = xml;
    }

    void type(Sort sort) throws XMLStreamException {
        openLabel("type");
        reference(sort);
        closeTwo();
    }

    void tokens(String label, Sort sort, List<Summand> sum) throws XMLStreamException {
        openLabel(label);
        sum(sort, sum);
        closeTwo();
    }

    void condition(Term guard) throws XMLStreamException {
        openLabel("condition");
        term(guard);
        closeTwo();
    }

    void declarations() throws XMLStreamException {
        openLabel("declaration");
        xml.open("declarations");
        variables.forEach(variable -> idOf(variable.sort()));
        for (Sort sort : sorts.keySet()) {
            declare(sort);
        }
        for (Term.Variable variable : variables) {
            xml.open("variabledecl", "id", variable.id(), "name", variable.name());
            reference(variable.sort());
            xml.close();
        }
        xml.close();
        closeTwo();
    }

    /** A range is an enumeration of numbers, since only those have successors. */
    private void declare(Sort sort) throws XMLStreamException {
        xml.open("namedsort", "id", idOf(sort), "name", ColourJava.givenName(sort));
        switch (sort) {
            case Sort.Plain plain -> xml.empty(plain == Sort.Plain.DOT ? "dot" : "bool");
            case Sort.Product product -> {
                xml.open("productsort");
                for (Sort part : product.parts()) {
                    reference(part);
                }
                xml.close();
            }
            case Sort.Enumeration enumeration -> constants(sort, enumeration.constants());
            case Sort.Range range ->
                constants(
                        sort,
                        IntStream.rangeClosed(range.from(), range.to())
                                .mapToObj(String::valueOf)
                                .toList());
        }
        xml.close();
    }

    private void constants(Sort sort, List<String> names) throws XMLStreamException {
        xml.open("cyclicenumeration");
        for (int i = 0; i < names.size(); i++) {
            xml.empty("feconstant", "id", idOf(sort) + "c" + i, "name", names.get(i));
        }
        xml.close();
    }

    private String idOf(Sort sort) {
        if (sort instanceof Sort.Product product) {
            product.parts().forEach(this::idOf);
        }
        return sorts.computeIfAbsent(sort, _ -> "s" + sorts.size());
    }

    private void reference(Sort sort) throws XMLStreamException {
        xml.empty("usersort", "declaration", idOf(sort));
    }

    private void openLabel(String name) throws XMLStreamException {
        xml.open(name);
        xml.open("structure");
    }

    private void closeTwo() throws XMLStreamException {
        xml.close();
        xml.close();
    }

    private void sum(Sort sort, List<Summand> sum) throws XMLStreamException {
        if (sum.size() == 1) {
            summand(sum.getFirst());
            return;
        }
        xml.open(sum.isEmpty() ? "empty" : "add");
        if (sum.isEmpty()) {
            reference(sort);
        }
        for (Summand summand : sum) {
            xml.open("subterm");
            summand(summand);
            xml.close();
        }
        xml.close();
    }

    private void summand(Summand summand) throws XMLStreamException {
        if (summand.count() == 1 && summand.term().isMultiset()) {
            term(summand.term());
            return;
        }
        xml.open(summand.term().isMultiset() ? "scalarproduct" : "numberof");
        xml.open("subterm");
        xml.open("numberconstant", "value", String.valueOf(summand.count()));
        xml.empty("positive");
        closeTwo();
        xml.open("subterm");
        term(summand.term());
        closeTwo();
    }

    private void term(Term term) throws XMLStreamException {
        switch (term) {
            case Term.Variable variable -> {
                variables.add(variable);
                xml.empty("variable", "refvariable", variable.id());
            }
            case Term.Constant(Sort.Plain sort, int _) when sort == Sort.Plain.DOT -> xml.empty("dotconstant");
            case Term.Constant(Sort.Plain _, int value) ->
                xml.empty("booleanconstant", "value", String.valueOf(value == 1));
            case Term.Constant(Sort sort, int value) ->
                xml.empty(
                        "useroperator",
                        "declaration",
                        idOf(sort) + "c" + (sort instanceof Sort.Range range ? value - range.from() : value));
            case Term.Tuple _ -> operation("tuple", term);
            case Term.Shift shift -> operation(shift.forward() ? "successor" : "predecessor", term);
            case Term.Condition condition -> operation(tagOf(condition.operator()), term);
            case Term.All all -> {
                xml.open("all");
                reference(all.sort());
                xml.close();
            }
            case Term.Difference(Sort sort, List<Summand> plus, List<Summand> minus)
            when minus.isEmpty() -> sum(sort, plus);
            case Term.Difference(Sort sort, List<Summand> plus, List<Summand> minus) -> {
                xml.open("subtract");
                for (List<Summand> side : List.of(plus, minus)) {
                    xml.open("subterm");
                    sum(sort, side);
                    xml.close();
                }
                xml.close();
            }
        }
    }

    private static String tagOf(String operator) {
        return TermReader.COMPARISONS.entrySet().stream()
                .filter(entry -> entry.getValue().equals(operator))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElseGet(() -> Objects.requireNonNull(LOGIC.get(operator)));
    }

    private void operation(String name, Term term) throws XMLStreamException {
        xml.open(name);
        for (Term operand : term.operands()) {
            xml.open("subterm");
            term(operand);
            xml.close();
        }
        xml.close();
    }
}
