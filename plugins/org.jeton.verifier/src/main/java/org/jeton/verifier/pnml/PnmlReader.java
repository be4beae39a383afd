package org.jeton.verifier.pnml;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jeton.runtime.file.FileException;
import org.jeton.verifier.pnml.PtNet.Kind;
import org.jeton.verifier.pnml.PtNet.Node;
import org.jeton.verifier.pnml.PtNet.Point;
import org.jspecify.annotations.Nullable;

/** Finds the net in a file's elements. What would change its behaviour and has no translation is refused by name. */
final class PnmlReader {
    private static final int MOST_NODES = 5000;
    private static final int MOST_TOKENS = 1_000_000;
    private static final Pattern HIGH_LEVEL = Pattern.compile("(?i)symmetric|high-?level|hlpn|hlcore|colou?r");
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

    final List<String> warnings = new ArrayList<>();

    private final Path file;
    private final Map<String, Node> places = new LinkedHashMap<>();
    private final Map<String, Node> transitions = new LinkedHashMap<>();
    private final Map<String, XmlElement> references = new HashMap<>();
    private final List<XmlElement> arcs = new ArrayList<>();
    /** WoPeD's pages that hold a net, and are yet to be read. Each has the id of the transition that it stands for. */
    private final List<XmlElement> subprocesses = new ArrayList<>();

    private final Set<String> ids = new HashSet<>();
    private int pages;

    /** PIPE writes a count after its class of tokens; this is the one class that the net has used. */
    private String tokenClass = "";

    PnmlReader(Path file) {
        this.file = file;
    }

    private String at(XmlElement element) {
        return file + ":" + element.line() + ":" + element.column();
    }

    private FileException refusal(XmlElement element, String why) {
        return new FileException(at(element) + ": error: " + why);
    }

    private FileException coloured(XmlElement element, String evidence) {
        return refusal(
                element,
                "this is a coloured net (" + evidence + "), and only place/transition nets can be imported;"
                        + " unfold it in the tool that made it");
    }

    private static String quoted(String text) {
        String line = text.replaceAll("[\\s\\p{Cntrl}]+", " ");
        return "'" + (line.length() > 80 ? line.substring(0, 80) + "..." : line) + "'";
    }

    /** {@code wanted} is the id of one of the file's nets; null for the first. */
    PtNet read(XmlElement root, @Nullable String wanted) {
        List<XmlElement> nets = root.name().equals("net") ? List.of(root) : root.all("net");
        if (nets.isEmpty()) {
            throw refusal(
                    root,
                    root.name().equals("pnml")
                            ? "the file has no <net>"
                            : "this is not PNML: it starts with <" + root.name() + ">, not <pnml>");
        }
        for (String shared : List.of("shared-place", "shared-transition")) {
            if (root.child(shared).isPresent()) {
                throw refusal(
                        root.child(shared).get(),
                        "TAPAAL's <" + shared + "> cannot be imported; use its export to PNML");
            }
        }
        String all = nets.stream().map(net -> quoted(net.attribute("id"))).collect(Collectors.joining(", "));
        XmlElement net = nets.stream()
                .filter(each -> wanted == null || each.attribute("id").equals(wanted))
                .findFirst()
                .orElseThrow(() -> refusal(root, "the file has no such net; it has " + all));
        if (wanted == null && nets.size() > 1) {
            warnings.add(
                    at(net) + ": warning: only the first of the nets " + all + " is imported; --net chooses another");
        }
        String type = net.attribute("type");
        if (HIGH_LEVEL.matcher(type).find()) {
            throw coloured(net, "its type is " + quoted(type.substring(type.lastIndexOf('/') + 1)));
        }
        requireUnderstood(root);
        readPage(net, Set.of());
        while (!subprocesses.isEmpty()) {
            readSubprocess(takeSubprocess());
        }
        String name = net.label("name");
        return new PtNet(
                name.isEmpty() ? net.attribute("id") : name,
                List.copyOf(places.values()),
                List.copyOf(transitions.values()),
                arcs.stream().map(this::arc).toList());
    }

    /** One inside another has to wait until its transition has been read. */
    private XmlElement takeSubprocess() {
        for (int i = 0; i < subprocesses.size(); i++) {
            if (transitions.containsKey(subprocesses.get(i).attribute("id"))) {
                return subprocesses.remove(i);
            }
        }
        XmlElement page = subprocesses.getFirst();
        throw refusal(page, "the subprocess " + quoted(page.attribute("id")) + " belongs to no transition");
    }

    /** Its net takes the place of the transition, and repeats the transition's neighbours under their ids. */
    private void readSubprocess(XmlElement page) {
        String id = page.attribute("id");
        XmlElement net = page.all("net").getFirst();
        if (page.children().size() > 1) {
            throw refusal(page, "the subprocess " + quoted(id) + " must hold one <net> and nothing else");
        }
        if (net.all("transition").isEmpty()) {
            warnings.add(at(page) + ": warning: this subprocess has no transition, so it stays one transition");
            return;
        }
        Set<String> border = new TreeSet<>();
        for (XmlElement arc : arcs) {
            if (touches(arc, id)) {
                border.add(arc.attribute(arc.attribute("source").equals(id) ? "target" : "source"));
            }
        }
        for (String place : border) {
            if (net.all("place").stream().noneMatch(inner -> place.equals(inner.attribute("id")))) {
                throw refusal(net, "the subprocess " + quoted(id) + " lacks its neighbour " + quoted(place));
            }
        }
        transitions.remove(id);
        arcs.removeIf(arc -> touches(arc, id));
        readPage(net, border);
    }

    private static boolean touches(XmlElement arc, String id) {
        return arc.attribute("source").equals(id) || arc.attribute("target").equals(id);
    }

    /** {@code border} has the ids of places that the page only repeats. */
    private void readPage(XmlElement page, Set<String> border) {
        int number = pages++;
        requireUnderstood(page);
        for (XmlElement element : page.children()) {
            switch (element.name()) {
                case "page" -> {
                    if (element.child("net").isPresent()) {
                        subprocesses.add(element);
                    } else {
                        readPage(element, border);
                    }
                }
                case "place" -> {
                    if (!border.contains(element.attribute("id"))) {
                        add(places, element, number);
                    }
                }
                case "transition" -> add(transitions, element, number);
                case "referencePlace", "referenceTransition" -> {
                    requireUnderstood(element);
                    references.put(newId(element), element);
                }
                case "arc", "inputArc", "outputArc", "inhibitorArc" -> arcs.add(element);
                case "transportArc", "module", "instance" ->
                    throw refusal(element, "a <" + element.name() + "> cannot be imported");
                case "net" -> throw refusal(element, "a <net> inside a net must be on the page of a subprocess");
                default -> {}
            }
        }
    }

    private void requireUnderstood(XmlElement element) {
        Vocabulary.unknownIn(element).ifPresent(unknown -> {
            throw refusal(
                    unknown.at(),
                    unknown.what() + " is not understood, and may change what the net does; remove it if it does not");
        });
    }

    private String newId(XmlElement element) {
        String id = element.attribute("id");
        if (id.isEmpty() || !ids.add(id)) {
            throw refusal(
                    element,
                    id.isEmpty()
                            ? "this <" + element.name() + "> has no id"
                            : "the id " + quoted(id) + " is used twice");
        }
        return id;
    }

    private void requirePlain(XmlElement element) {
        for (XmlElement child : element.children()) {
            boolean typed = element.name().equals("place")
                    && child.name().equals("type")
                    && !child.children().isEmpty();
            if (typed
                    || (COLOURED_LABELS.contains(child.name())
                            && !(child.children().isEmpty() && child.text().isEmpty()))) {
                throw coloured(child, "a <" + element.name() + "> has a <" + child.name() + ">");
            }
        }
    }

    private void add(Map<String, Node> nodes, XmlElement element, int page) {
        if (nodes.size() == MOST_NODES) {
            throw refusal(element, "a net has at most " + MOST_NODES + " " + element.name() + "s");
        }
        requirePlain(element);
        String id = newId(element);
        String name = element.label("name");
        if (element.label("timed").equals("true")
                && warnings.stream().noneMatch(text -> text.endsWith("times are left out"))) {
            warnings.add(at(element) + ": warning: the transitions' times are left out");
        }
        Point position = element.child("graphics")
                .flatMap(graphics -> graphics.child("position"))
                .flatMap(point -> point(point, "x", "y"))
                .or(() -> point(element, "positionX", "positionY"))
                .orElse(null);
        nodes.put(
                id,
                new Node(
                        id,
                        name.isEmpty() ? id : name,
                        page,
                        position,
                        count(element, "initialMarking", 0),
                        count(element, "capacity", 0),
                        count(element, "priority", 0)));
        requireUnderstood(element);
    }

    /** A position never changes what a net does, so one that is no number is dropped. */
    private static Optional<Point> point(XmlElement element, String x, String y) {
        try {
            return Optional.of(new Point(
                            Double.parseDouble(element.attribute(x).replace(',', '.')),
                            Double.parseDouble(element.attribute(y).replace(',', '.'))))
                    .filter(point -> Math.abs(point.x()) < 1e5 && Math.abs(point.y()) < 1e5);
        } catch (NumberFormatException _) {
            return Optional.empty();
        }
    }

    private int count(XmlElement owner, String label, int otherwise) {
        XmlElement element = owner.child(label).orElse(owner);
        String text = owner.label(label);
        if (owner.child(label).isPresent()) {
            requirePlain(element);
            if (text.isEmpty()
                    && element.children().stream()
                            .anyMatch(child -> !child.name().matches("graphics|toolspecific|text|value"))) {
                throw coloured(element, "its <" + label + "> is not a number");
            }
        }
        if (text.isEmpty()) {
            return otherwise;
        }
        Matcher number = WHOLE.matcher(text.matches("\\p{L}[^,]*,.*") ? withoutClass(element, text) : text);
        if (!number.matches()) {
            throw refusal(element, "the " + label + " " + quoted(text) + " is not a whole number");
        }
        if (number.group(1).length() > 9 || Integer.parseInt(number.group(1)) > MOST_TOKENS) {
            throw refusal(element, "the " + label + " " + quoted(text) + " is above the limit of " + MOST_TOKENS);
        }
        return Integer.parseInt(number.group(1));
    }

    private String withoutClass(XmlElement element, String text) {
        String[] parts = text.split(",", -1);
        String count = parts.length % 2 == 0 ? "0" : text;
        for (int i = 0; parts.length % 2 == 0 && i < parts.length; i += 2) {
            if (!parts[i + 1].strip().equals("0")) {
                if (!tokenClass.isEmpty() && !tokenClass.equals(parts[i].strip())) {
                    throw coloured(element, "it has tokens " + quoted(tokenClass) + " and " + quoted(parts[i]));
                }
                tokenClass = parts[i].strip();
                count = parts[i + 1].strip();
            }
        }
        return count;
    }

    /** The id of the node at one end of an arc, past any references. */
    private String end(XmlElement arc, String which) {
        String id = arc.attribute(which);
        for (int hops = 0; references.containsKey(id); hops++) {
            if (hops > references.size()) {
                throw refusal(references.get(id), "the reference " + quoted(id) + " leads back to itself");
            }
            id = references.get(id).attribute("ref");
        }
        if (!places.containsKey(id) && !transitions.containsKey(id)) {
            throw refusal(arc, "the arc's " + which + " " + quoted(id) + " is no place or transition");
        }
        return id;
    }

    private PtNet.Arc arc(XmlElement arc) {
        requirePlain(arc);
        String source = end(arc, "source");
        String target = end(arc, "target");
        boolean inward = places.containsKey(source);
        Node place = places.get(inward ? source : target);
        Node transition = transitions.get(inward ? target : source);
        if (place == null || transition == null) {
            throw refusal(arc, "the arc joins two " + (inward ? "places" : "transitions"));
        }
        String type = arc.name().equals("inhibitorArc")
                ? "inhibitor"
                : arc.label("arctype").isEmpty() ? arc.label("type") : arc.label("arctype");
        // TAPAAL marks an arc that takes tokens of any age so, and has the weight apart.
        boolean untimed = arc.attribute("inscription").matches("\\[0, ?inf\\)");
        Kind kind =
                switch (type.toLowerCase(Locale.ROOT)) {
                    case "", "normal", "regular", "ordinary", "timed" -> inward ? Kind.TAKE : Kind.GIVE;
                    case "inhibitor", "inhibition", "tapninhibitor" -> Kind.INHIBIT;
                    case "read", "test" -> Kind.READ;
                    case "reset" -> Kind.RESET;
                    default -> throw refusal(arc, "an arc of the type " + quoted(type) + " cannot be imported");
                };
        if (kind == Kind.INHIBIT && !inward) {
            throw refusal(arc, "an inhibitor arc must lead from a place to a transition");
        }
        int inscribed = untimed ? 1 : count(arc, "inscription", 1);
        int weight = count(arc, "weight", inscribed);
        requireUnderstood(arc);
        return new PtNet.Arc(kind, place, transition, weight, bends(arc));
    }

    private List<Point> bends(XmlElement arc) {
        if (references.containsKey(arc.attribute("source")) || references.containsKey(arc.attribute("target"))) {
            return List.of();
        }
        // PIPE's path includes both ends.
        List<XmlElement> path = arc.all("arcpath");
        List<XmlElement> points = path.size() > 2
                ? path.subList(1, path.size() - 1)
                : arc.child("graphics")
                        .map(graphics -> graphics.all("position"))
                        .orElse(List.of());
        return points.stream().flatMap(point -> point(point, "x", "y").stream()).toList();
    }
}
