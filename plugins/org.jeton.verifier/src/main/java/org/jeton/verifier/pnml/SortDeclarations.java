package org.jeton.verifier.pnml;

import static org.jeton.verifier.pnml.Refusals.quoted;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jeton.runtime.file.FileException;

/** The sorts, constants and variables that a symmetric net declares. */
final class SortDeclarations {
    /** Java cannot hold a much larger enum. */
    private static final int MOST_CONSTANTS = 2000;

    private static final int MOST_PARTS = 64;
    private static final int MOST_DEPTH = 50;

    private final Refusals refusals;
    private final Map<String, XmlElement> declared = new LinkedHashMap<>();
    private final Map<String, Sort> sorts = new HashMap<>();
    private final Set<String> resolving = new HashSet<>();
    private final Map<String, Term> constants = new HashMap<>();
    private final List<Sort.Product> products = new ArrayList<>();

    SortDeclarations(XmlElement net, Refusals refusals) {
        this.refusals = refusals;
        collect(net);
        declared.values().stream()
                .filter(each -> each.name().equals("namedsort"))
                .forEach(each -> named(each.attribute("id"), each));
    }

    private void collect(XmlElement page) {
        for (XmlElement label : page.all("declaration")) {
            for (XmlElement each : structureOf(label).map(XmlElement::children).orElse(List.of())) {
                if (!each.name().matches("namedsort|variabledecl")) {
                    throw unsupported(each);
                }
                if (declared.put(each.attribute("id"), each) != null) {
                    throw refusals.of(each, "the id " + quoted(each.attribute("id")) + " is used twice");
                }
            }
        }
        page.all("page").forEach(this::collect);
    }

    /** The one element in a label's structure; empty if the label says nothing. */
    Optional<XmlElement> structureOf(XmlElement label) {
        List<XmlElement> content = label.all("structure").stream()
                .flatMap(structure -> structure.children().stream())
                .toList();
        if (content.size() > 1 || (content.isEmpty() && !label.text().matches("(?i)|true"))) {
            throw refusals.of(
                    label,
                    "this <" + label.name()
                            + "> must have a <structure> with one element; its text alone cannot be read");
        }
        return content.stream().findFirst();
    }

    FileException unsupported(XmlElement element) {
        return refusals.of(
                element,
                "a <" + element.name()
                        + "> cannot be imported; only enumerations, ranges, booleans, dots and their products can");
    }

    XmlElement only(XmlElement parent) {
        if (parent.children().size() != 1) {
            throw refusals.of(parent, "this <" + parent.name() + "> must hold one element");
        }
        return parent.children().getFirst();
    }

    private XmlElement declaration(String id, String kind, XmlElement use) {
        XmlElement found = declared.get(id);
        if (found == null || !found.name().equals(kind)) {
            throw refusals.of(use, "there is no <" + kind + "> " + quoted(id));
        }
        return found;
    }

    private Sort named(String id, XmlElement use) {
        Sort sort = sorts.get(id);
        if (sort == null) {
            XmlElement declaration = declaration(id, "namedsort", use);
            if (!resolving.add(id) || resolving.size() > MOST_DEPTH) {
                throw refusals.of(
                        use,
                        "the sort " + quoted(id) + " contains itself, or is more than " + MOST_DEPTH + " sorts deep");
            }
            sort = sort(only(declaration), nameOf(declaration));
            resolving.remove(id);
            sorts.put(id, sort);
        }
        return sort;
    }

    private static String nameOf(XmlElement element) {
        return element.attribute(element.attribute("name").isEmpty() ? "id" : "name");
    }

    /** {@code name} is for one that the element itself defines. */
    Sort sort(XmlElement element, String name) {
        return switch (element.name()) {
            case "usersort" -> named(element.attribute("declaration"), element);
            case "dot" -> Sort.Plain.DOT;
            case "bool" -> Sort.Plain.BOOLEAN;
            case "finiteintrange" -> range(element, name);
            case "cyclicenumeration", "finiteenumeration" -> enumeration(element, name);
            case "productsort" ->
                product(
                        element.children().stream()
                                .map(part -> sort(part, "Part"))
                                .toList(),
                        name,
                        element);
            default -> throw unsupported(element);
        };
    }

    private Sort range(XmlElement element, String name) {
        Sort.Range range = new Sort.Range(name, number(element, "start"), number(element, "end"));
        if (range.size() < 1) {
            throw refusals.of(element, "this range is empty");
        }
        return range;
    }

    int number(XmlElement element, String attribute) {
        if (!isNumber(element.attribute(attribute))) {
            throw refusals.of(
                    element,
                    "the " + attribute + " " + quoted(element.attribute(attribute))
                            + " is not a whole number of up to 9 digits");
        }
        return Integer.parseInt(element.attribute(attribute));
    }

    private static boolean isNumber(String text) {
        return text.matches("[-+]?[0-9]{1,9}");
    }

    private Sort enumeration(XmlElement element, String name) {
        List<XmlElement> members = element.all("feconstant");
        List<String> names = members.stream().map(SortDeclarations::nameOf).toList();
        int first = !names.isEmpty() && isNumber(names.getFirst()) ? Integer.parseInt(names.getFirst()) : 0;
        boolean counts =
                IntStream.range(0, names.size()).allMatch(i -> names.get(i).equals(String.valueOf(first + i)));
        if (names.isEmpty() || (!counts && names.size() > MOST_CONSTANTS)) {
            throw refusals.of(
                    element,
                    "an enumeration must have from 1 to " + MOST_CONSTANTS
                            + " constants, unless they are consecutive numbers");
        }
        Sort sort = counts
                ? new Sort.Range(name, first, first + names.size() - 1)
                : new Sort.Enumeration(refusals.at(element), name, names);
        for (int i = 0; i < members.size(); i++) {
            if (constants.put(members.get(i).attribute("id"), new Term.Constant(sort, counts ? first + i : i))
                    != null) {
                throw refusals.of(
                        members.get(i), "the id " + quoted(members.get(i).attribute("id")) + " is used twice");
            }
        }
        return sort;
    }

    /** Products whose values are the same are one, under the first name. */
    Sort product(List<Sort> parts, String name, XmlElement element) {
        Sort.Product product = new Sort.Product(name, parts);
        if (parts.isEmpty() || width(product) > MOST_PARTS) {
            throw refusals.of(element, "a product must have from 1 to " + MOST_PARTS + " parts");
        }
        if (parts.size() == 1) {
            return parts.getFirst();
        }
        return products.stream().filter(product::fits).findFirst().orElseGet(() -> {
            products.add(product);
            return product;
        });
    }

    private static int width(Sort sort) {
        return sort instanceof Sort.Product product
                ? product.parts().stream().mapToInt(SortDeclarations::width).sum()
                : 1;
    }

    Term variable(XmlElement use) {
        XmlElement declaration = declaration(use.attribute("refvariable"), "variabledecl", use);
        Sort sort = sort(only(declaration), nameOf(declaration));
        return sort == Sort.Plain.DOT
                ? new Term.Constant(sort, 1)
                : new Term.Variable(declaration.attribute("id"), nameOf(declaration), sort);
    }

    Term constant(XmlElement use) {
        Term constant = constants.get(use.attribute("declaration"));
        if (constant == null) {
            throw refusals.of(use, "there is no constant " + quoted(use.attribute("declaration")));
        }
        return constant;
    }
}
