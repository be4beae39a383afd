package org.jeton.verifier.pnml;

import static org.jeton.verifier.pnml.Refusals.quoted;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the numbers of a place/transition net, as various tools write them. */
final class PlainLabels {
    static final int MOST_TOKENS = 1_000_000;

    private static final Pattern WHOLE = Pattern.compile("\\+?(\\d+)(?:\\.0+)?");
    private static final Set<String> COLOURED_LABELS = Set.of(
            "hlinitialMarking",
            "hlinscription",
            "condition",
            "guard",
            "multiset",
            "multiarc",
            "variable",
            "expression");

    private final Refusals refusals;

    /** PIPE writes a count after its class of tokens; this is the one class that the net has used. */
    private String tokenClass = "";

    PlainLabels(Refusals refusals) {
        this.refusals = refusals;
    }

    void requirePlain(XmlElement element) {
        for (XmlElement child : element.children()) {
            boolean typed = element.name().equals("place")
                    && child.name().equals("type")
                    && !child.children().isEmpty();
            if (typed
                    || (COLOURED_LABELS.contains(child.name())
                            && !(child.children().isEmpty() && child.text().isEmpty()))) {
                throw refusals.coloured(child, "a <" + element.name() + "> has a <" + child.name() + ">");
            }
        }
    }

    int count(XmlElement owner, String label, int otherwise) {
        XmlElement element = owner.child(label).orElse(owner);
        String text = owner.label(label);
        if (owner.child(label).isPresent()) {
            requirePlain(element);
            if (text.isEmpty()
                    && element.children().stream()
                            .anyMatch(child -> !child.name().matches("graphics|toolspecific|text|value"))) {
                throw refusals.coloured(element, "its <" + label + "> is not a number");
            }
        }
        if (text.isEmpty()) {
            return otherwise;
        }
        Matcher number = WHOLE.matcher(text.matches("\\p{L}[^,]*,.*") ? withoutClass(element, text) : text);
        if (!number.matches()) {
            throw refusals.of(element, "the " + label + " " + quoted(text) + " is not a whole number");
        }
        if (number.group(1).length() > 9 || Integer.parseInt(number.group(1)) > MOST_TOKENS) {
            throw refusals.of(element, "the " + label + " " + quoted(text) + " is above the limit of " + MOST_TOKENS);
        }
        return Integer.parseInt(number.group(1));
    }

    private String withoutClass(XmlElement element, String text) {
        String[] parts = text.split(",", -1);
        String count = parts.length % 2 == 0 ? "0" : text;
        for (int i = 0; parts.length % 2 == 0 && i < parts.length; i += 2) {
            if (!parts[i + 1].strip().equals("0")) {
                if (!tokenClass.isEmpty() && !tokenClass.equals(parts[i].strip())) {
                    throw refusals.coloured(
                            element, "it has tokens " + quoted(tokenClass) + " and " + quoted(parts[i]));
                }
                tokenClass = parts[i].strip();
                count = parts[i + 1].strip();
            }
        }
        return count;
    }
}
