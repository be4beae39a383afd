package org.jeton.verifier.pnml;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The elements and attributes that are translated, or are known to leave a net's steps as they are. Any other may change them. */
final class Vocabulary {
    /** Something that is not understood, in an element. */
    record Unknown(XmlElement at, String what) {}

    /** How things are called and drawn. */
    private static final Pattern PRESENTATION = Pattern.compile(
            "(?i)id|name|displayName|description|comments?|documentation"
                    + "|notes?|labels?|text|graphics|(name|marking)?(position|offset)[XY]?|[xy]|dimension|size|width|height|angle"
                    + "|orientation|rotation|arcpath|fill|font|line|layer|invisible|uuid|localNodeID|xmlns(:.*)?|(xsi|xml|xmi):.*");

    private static final String NODES = "page|place|transition|referencePlace|referenceTransition"
            + "|arc|inputArc|outputArc|inhibitorArc|transportArc|module|instance|net";

    /** By element, the further labels that it may have, as children or as attributes. */
    private static final Map<String, Pattern> LABELS = Map.of(
            "pnml", Pattern.compile("net|version|query|k-bound|feature"),
            "net", Pattern.compile(NODES + "|type|active|finalmarkings|token|tokenclass|stateGroup|definition"),
            "page", Pattern.compile(NODES),
            "place", Pattern.compile("initialMarking|capacity|finalMarking"),
            "transition", Pattern.compile("priority|timed|rate|infiniteServer|player"),
            "reference", Pattern.compile("ref"),
            "arc", Pattern.compile("source|target|inscription|weight|type|arctype|tagged"),
            "label", Pattern.compile("value|token"));

    /** The labels that are translated. A second one would be passed over. */
    private static final List<String> SINGLE =
            List.of("initialMarking", "capacity", "priority", "inscription", "weight", "type", "arctype");

    /** Labels with the values at which they say nothing. */
    private static final Map<String, String> NEUTRAL = Map.of(
            "guard", "(?i)\\(?(true)?\\)?",
            "condition", "(?i)\\(?(true)?\\)?",
            "invariant", "(< ?inf)?",
            "urgent", "false",
            "type", "",
            "declaration", "",
            "variables", "",
            "hlinitialMarking", "",
            "hlinscription", "");

    /** The tools whose own parts describe only the drawing, the analysis, or a structure that the net has anyway. */
    private static final Pattern KNOWN_TOOLS = Pattern.compile("(?i)nupn|ProM|WoPeD|PIPE");

    private static final Pattern BEHAVIOUR =
            Pattern.compile("(?i).*(guard|condition|expression|variable|priorit|inhibit|reset|capacit).*");

    private Vocabulary() {}

    /** Looks at an element and its labels, but not into the nodes and pages that it holds. */
    static Optional<Unknown> unknownIn(XmlElement element) {
        String kind = element.name().replaceFirst("reference.*", "reference").replaceFirst(".+Arc", "arc");
        return unknownIn(element, LABELS.getOrDefault(kind, PRESENTATION));
    }

    private static Optional<Unknown> unknownIn(XmlElement element, Pattern labels) {
        String owner = " of this <" + element.name() + ">";
        for (String key : new TreeSet<>(element.attributes().keySet())) {
            if (!isKnown(key, labels) && !isNeutral(key, element.attribute(key))) {
                return Optional.of(new Unknown(element, "the attribute '" + key + "'" + owner));
            }
        }
        for (XmlElement child : element.children()) {
            Optional<Unknown> inside = Optional.empty();
            if (child.name().equals("toolspecific")) {
                inside =
                        isHarmless(child) ? inside : Optional.of(new Unknown(child, "the <toolspecific> part" + owner));
            } else if (SINGLE.contains(child.name())
                    && element.all(child.name()).size() > 1) {
                inside = Optional.of(new Unknown(child, "the repeated <" + child.name() + ">" + owner));
            } else if (SINGLE.contains(child.name()) && isKnown(child.name(), labels)) {
                inside = unknownIn(child, LABELS.getOrDefault("label", PRESENTATION));
            } else if (!isKnown(child.name(), labels) && !(isNeutral(child.name(), child.text()) && isBare(child))) {
                inside = Optional.of(new Unknown(child, "the <" + child.name() + ">" + owner));
            }
            if (inside.isPresent()) {
                return inside;
            }
        }
        return Optional.empty();
    }

    private static boolean isKnown(String name, Pattern labels) {
        return labels.matcher(name).matches() || PRESENTATION.matcher(name).matches();
    }

    private static boolean isNeutral(String name, String value) {
        return value.matches(NEUTRAL.getOrDefault(name, "(?!)"));
    }

    private static boolean isBare(XmlElement label) {
        return label.children().stream().allMatch(child -> child.name().matches("text|value|graphics"));
    }

    private static boolean isHarmless(XmlElement part) {
        List<String> names =
                namesIn(part).filter(name -> !name.matches("tool|version")).toList();
        return KNOWN_TOOLS.matcher(part.attribute("tool")).matches()
                ? names.stream().noneMatch(BEHAVIOUR.asMatchPredicate())
                : part.content().isEmpty() && names.stream().allMatch(PRESENTATION.asMatchPredicate());
    }

    private static Stream<String> namesIn(XmlElement element) {
        return Stream.concat(
                element.attributes().keySet().stream(),
                element.children().stream().flatMap(child -> Stream.concat(Stream.of(child.name()), namesIn(child))));
    }
}
