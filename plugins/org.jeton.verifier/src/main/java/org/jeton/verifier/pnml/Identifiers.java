package org.jeton.verifier.pnml;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.SourceVersion;

/** Makes unique identifiers of free text. */
final class Identifiers {
    private static final int LONGEST = 60;

    private final Set<String> taken = new HashSet<>(Set.of("ctx"));

    /** Keeps the letters and digits, and joins the words by underscores. {@code prefix} goes before what cannot come first. */
    static String of(String text, String prefix) {
        StringBuilder kept = new StringBuilder();
        java.text.Normalizer.normalize(text, java.text.Normalizer.Form.NFC)
                .codePoints()
                .limit(LONGEST)
                .forEach(point -> kept.appendCodePoint(Character.isLetterOrDigit(point) || point == '_' ? point : ' '));
        String name = kept.toString().strip().replaceAll(" +", "_");
        if (name.isEmpty() || !Character.isJavaIdentifierStart(name.codePointAt(0))) {
            return prefix + name;
        }
        return SourceVersion.isKeyword(name) ? name + "_" : name;
    }

    /** By id. Names that are identifiers already have the first pick. */
    static Map<String, String> of(PtNet net) {
        Identifiers identifiers = new Identifiers();
        Map<String, String> names = new HashMap<>();
        for (boolean exact : List.of(true, false)) {
            net.places().forEach(place -> identifiers.name(place, "p", exact, names));
            net.transitions().forEach(transition -> identifiers.name(transition, "t", exact, names));
        }
        return names;
    }

    private void name(PtNet.Node node, String prefix, boolean exact, Map<String, String> names) {
        String wanted = of(node.name(), prefix);
        if (names.containsKey(node.id()) || (exact && (!wanted.equals(node.name()) || taken.contains(wanted)))) {
            return;
        }
        String name = wanted;
        for (int number = 2; !taken.add(name); number++) {
            name = wanted + "_" + number;
        }
        names.put(node.id(), name);
    }
}
