package org.jeton.verifier.pnml;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import javax.lang.model.SourceVersion;

/** Makes unique identifiers of free text. */
final class Identifiers {
    private static final int LONGEST = 60;

    private final Set<String> taken = new HashSet<>(Set.of("ctx"));
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Map<String, String> nodes = new HashMap<>();

    /** Keeps the letters and digits, and joins the words by underscores. {@code prefix} goes before what cannot come first. */
    static String of(String text, String prefix) {
        StringBuilder kept = new StringBuilder();
        java.text.Normalizer.normalize(text, java.text.Normalizer.Form.NFC)
                .codePoints()
                .limit(LONGEST)
                .forEach(point -> kept.appendCodePoint(Character.isLetterOrDigit(point) || point == '_' ? point : ' '));
        String name = kept.toString().strip().replaceAll(" +", "_");
        if (name.isEmpty() || !Character.isJavaIdentifierStart(name.codePointAt(0))) {
            return prefix + (name.isEmpty() && prefix.equals("_") ? "_" : name);
        }
        return SourceVersion.isKeyword(name) ? name + "_" : name;
    }

    /** One that starts with a capital, and hides nothing that an imported net's Java uses. */
    static String typeName(String text) {
        String name = withInitial(of(text, "T"), Character::toUpperCase, Character::isUpperCase, "T");
        return name.matches("Boolean|Integer|List|ArrayList|Collections|Comparable|Comparator|SafeVarargs")
                ? name + "Colour"
                : name;
    }

    /** One that starts with a small letter, as a variable must. It also suits a record's component. */
    static String variableName(String text) {
        String name = withInitial(of(text, "v"), Character::toLowerCase, Character::isLowerCase, "v");
        return SourceVersion.isKeyword(name)
                        || name.matches("all|java|org|clone|finalize|getClass|hashCode|notify|notifyAll|toString|wait")
                ? name + "_"
                : name;
    }

    private static String withInitial(String name, IntUnaryOperator change, IntPredicate suits, String prefix) {
        int initial = change.applyAsInt(name.codePointAt(0));
        return suits.test(initial)
                ? Character.toString(initial) + name.substring(name.offsetByCodePoints(0, 1))
                : prefix + name;
    }

    /** With those of a net's nodes. Names that are identifiers already have the first pick. */
    static Identifiers of(PetriNet net) {
        Identifiers identifiers = new Identifiers();
        for (boolean exact : List.of(true, false)) {
            net.places().forEach(place -> identifiers.name(place, "p", exact));
            net.transitions().forEach(transition -> identifiers.name(transition, "t", exact));
        }
        return identifiers;
    }

    private void name(PetriNet.Node node, String prefix, boolean exact) {
        String wanted = of(node.name(), prefix);
        if (!nodes.containsKey(node.id()) && !(exact && (!wanted.equals(node.name()) || taken.contains(wanted)))) {
            nodes.put(node.id(), fresh(wanted));
        }
    }

    String of(PetriNet.Node node) {
        return Objects.requireNonNull(nodes.get(node.id()));
    }

    /** The identifier, with a number if it has been given before. */
    String fresh(String wanted) {
        String name = wanted;
        while (!taken.add(name)) {
            name = wanted + "_" + (numbers.merge(wanted, 1, Integer::sum) + 1);
        }
        return name;
    }
}
