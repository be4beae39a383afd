package org.jeton.verifier.pnml;

import static org.jeton.verifier.pnml.Refusals.quoted;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jeton.verifier.pnml.PetriNet.Kind;
import org.jeton.verifier.pnml.PetriNet.Node;
import org.jeton.verifier.pnml.PetriNet.Point;
import org.jspecify.annotations.Nullable;

/** Finds the net in a file's elements. What would change its behaviour and has no translation is refused by name. */
final class PnmlReader {
    private static final int MOST_NODES = 5000;
    private static final int MOST_PAGES = 2000;
    private static final int MOST_DEPTH = 50;
    private static final Pattern HIGH_LEVEL = Pattern.compile("(?i)symmetric|high-?level|hlpn|hlcore|colou?r");
    final List<String> warnings = new ArrayList<>();

    private final Refusals refusals;
    private final PlainLabels labels;
    private final Map<String, Node> places = new LinkedHashMap<>();
    private final Map<String, Node> transitions = new LinkedHashMap<>();
    private final Map<String, XmlElement> references = new HashMap<>();
    private final List<XmlElement> arcs = new ArrayList<>();
    /** WoPeD's pages that hold a net, and are yet to be read. Each has the id of the transition that it stands for. */
    private final List<XmlElement> subprocesses = new ArrayList<>();

    private final Set<String> ids = new HashSet<>();
    private final List<PetriNet.Page> pages = new ArrayList<>();

    /** Null for a place/transition net. */
    private @Nullable TermReader terms;

    PnmlReader(Path file) {
        refusals = new Refusals(file);
        labels = new PlainLabels(refusals);
    }

    /** {@code wanted} is the id of one of the file's nets; null for the first. */
    PetriNet read(XmlElement root, @Nullable String wanted) {
        List<XmlElement> nets = root.name().equals("net") ? List.of(root) : root.all("net");
        if (nets.isEmpty()) {
            throw refusals.of(
                    root,
                    root.name().equals("pnml")
                            ? "the file has no <net>"
                            : "this is not PNML: it starts with <" + root.name() + ">, not <pnml>");
        }
        for (String shared : List.of("shared-place", "shared-transition")) {
            if (root.child(shared).isPresent()) {
                throw refusals.of(
                        root.child(shared).get(),
                        "TAPAAL's <" + shared + "> cannot be imported; use its export to PNML");
            }
        }
        String all = nets.stream().map(net -> quoted(net.attribute("id"))).collect(Collectors.joining(", "));
        XmlElement net = nets.stream()
                .filter(each -> wanted == null || each.attribute("id").equals(wanted))
                .findFirst()
                .orElseThrow(() -> refusals.of(root, "the file has no such net; it has " + all));
        if (wanted == null && nets.size() > 1) {
            warnings.add(refusals.at(net) + ": warning: only the first of the nets " + all
                    + " is imported; --net chooses another");
        }
        String type = net.attribute("type");
        if (HIGH_LEVEL.matcher(type).find()) {
            terms = new TermReader(net, refusals);
        }
        requireUnderstood(root);
        readPage(net, addPage(net, "", -1, null), Set.of());
        while (!subprocesses.isEmpty()) {
            readSubprocess(takeSubprocess());
        }
        for (PetriNet.Page page : pages) {
            new TreeMap<>(page.positions())
                    .forEach((id, point) -> page.positions().putIfAbsent(resolve(id), point));
        }
        String name = net.label("name");
        return new PetriNet(
                name.isEmpty() ? net.attribute("id") : name,
                List.copyOf(pages),
                List.copyOf(places.values()),
                List.copyOf(transitions.values()),
                arcs.stream().map(this::arc).toList(),
                terms == null ? null : terms.colours);
    }

    /** One inside another has to wait until its transition has been read. */
    private XmlElement takeSubprocess() {
        for (int i = 0; i < subprocesses.size(); i++) {
            if (transitions.containsKey(subprocesses.get(i).attribute("id"))) {
                return subprocesses.remove(i);
            }
        }
        XmlElement page = subprocesses.getFirst();
        throw refusals.of(page, "the subprocess " + quoted(page.attribute("id")) + " belongs to no transition");
    }

    /** Its net takes the place of the transition, and repeats the transition's neighbours under their ids. */
    private void readSubprocess(XmlElement page) {
        String id = page.attribute("id");
        XmlElement net = page.all("net").getFirst();
        if (page.children().size() > 1) {
            throw refusals.of(page, "the subprocess " + quoted(id) + " must hold one <net> and nothing else");
        }
        if (net.all("transition").isEmpty()) {
            warnings.add(
                    refusals.at(page) + ": warning: this subprocess has no transition, so it stays one transition");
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
                throw refusals.of(net, "the subprocess " + quoted(id) + " lacks its neighbour " + quoted(place));
            }
        }
        Node replaced = Objects.requireNonNull(transitions.remove(id));
        arcs.removeIf(arc -> touches(arc, id));
        readPage(
                net,
                addPage(
                        page,
                        replaced.name(),
                        replaced.page(),
                        pages.get(replaced.page()).positions().get(id)),
                border);
    }

    private int addPage(XmlElement element, String name, int parent, @Nullable Point position) {
        int depth = 0;
        for (int page = parent; page >= 0; page = pages.get(page).parent()) {
            depth++;
        }
        if (pages.size() > MOST_PAGES || depth > MOST_DEPTH) {
            throw refusals.of(element, "a net has at most " + MOST_PAGES + " pages, to a depth of " + MOST_DEPTH);
        }
        pages.add(new PetriNet.Page(name, parent, position, new HashMap<>()));
        return pages.size() - 1;
    }

    /** The standard has every net on a page, which is no subnet. */
    private int numberOf(XmlElement page, XmlElement holder, int parent) {
        boolean isAll = parent == 0
                && holder.name().equals("net")
                && holder.children().stream()
                                .filter(child -> child.name().matches("page|place|transition")
                                        && child.child("net").isEmpty())
                                .limit(2)
                                .count()
                        == 1;
        String name = page.label("name");
        return isAll
                ? parent
                : addPage(
                        page,
                        name.isEmpty() ? page.attribute("id") : name,
                        parent,
                        position(page).orElse(null));
    }

    private static boolean touches(XmlElement arc, String id) {
        return arc.attribute("source").equals(id) || arc.attribute("target").equals(id);
    }

    /** {@code border} has the ids of places that the page only repeats. */
    private void readPage(XmlElement page, int number, Set<String> border) {
        requireUnderstood(page);
        for (XmlElement element : page.children()) {
            if (element.name().matches("place|transition|referencePlace")) {
                position(element)
                        .ifPresent(point -> pages.get(number).positions().putIfAbsent(element.attribute("id"), point));
            }
            switch (element.name()) {
                case "page" -> {
                    if (element.child("net").isPresent()) {
                        subprocesses.add(element);
                    } else {
                        readPage(element, numberOf(element, page, number), border);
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
                    throw refusals.of(element, "a <" + element.name() + "> cannot be imported");
                case "net" -> throw refusals.of(element, "a <net> inside a net must be on the page of a subprocess");
                default -> {}
            }
        }
    }

    private void requireUnderstood(XmlElement element) {
        Vocabulary.unknownIn(withoutColours(element)).ifPresent(unknown -> {
            throw refusals.of(
                    unknown.at(),
                    unknown.what() + " is not understood, and may change what the net does; remove it if it does not");
        });
    }

    /** Without the labels that {@link #terms} reads. */
    private XmlElement withoutColours(XmlElement element) {
        return terms == null ? element : element.without(TermReader.LABELS.getOrDefault(element.name(), Set.of()));
    }

    private String newId(XmlElement element) {
        String id = element.attribute("id");
        if (id.isEmpty() || !ids.add(id)) {
            throw refusals.of(
                    element,
                    id.isEmpty()
                            ? "this <" + element.name() + "> has no id"
                            : "the id " + quoted(id) + " is used twice");
        }
        return id;
    }

    private void add(Map<String, Node> nodes, XmlElement element, int page) {
        if (nodes.size() == MOST_NODES) {
            throw refusals.of(element, "a net has at most " + MOST_NODES + " " + element.name() + "s");
        }
        labels.requirePlain(withoutColours(element));
        String id = newId(element);
        String name = element.label("name");
        if (element.label("timed").equals("true")
                && warnings.stream().noneMatch(text -> text.endsWith("times are left out"))) {
            warnings.add(refusals.at(element) + ": warning: the transitions' times are left out");
        }
        Node node = new Node(
                id,
                name.isEmpty() ? id : name,
                page,
                labels.count(element, "initialMarking", 0),
                labels.count(element, "capacity", 0),
                labels.count(element, "priority", 0));
        nodes.put(id, node);
        requireUnderstood(element);
        if (terms != null && element.name().equals("place")) {
            terms.readPlace(element, node);
        } else if (terms != null) {
            terms.readTransition(element, node);
        }
    }

    private static Optional<Point> position(XmlElement element) {
        return element.child("graphics")
                .flatMap(graphics -> graphics.child("position"))
                .flatMap(point -> point(point, "x", "y"))
                .or(() -> point(element, "positionX", "positionY"));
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

    /** The id of a node, past any references. */
    private String resolve(String given) {
        String id = given;
        for (int hops = 0; references.containsKey(id); hops++) {
            if (hops > references.size()) {
                throw refusals.of(references.get(id), "the reference " + quoted(id) + " leads back to itself");
            }
            id = references.get(id).attribute("ref");
        }
        return id;
    }

    private String end(XmlElement arc, String which) {
        String id = resolve(arc.attribute(which));
        if (!places.containsKey(id) && !transitions.containsKey(id)) {
            throw refusals.of(arc, "the arc's " + which + " " + quoted(id) + " is no place or transition");
        }
        return id;
    }

    private PetriNet.Arc arc(XmlElement arc) {
        labels.requirePlain(withoutColours(arc));
        String source = end(arc, "source");
        String target = end(arc, "target");
        boolean inward = places.containsKey(source);
        Node place = places.get(inward ? source : target);
        Node transition = transitions.get(inward ? target : source);
        if (place == null || transition == null) {
            throw refusals.of(arc, "the arc joins two " + (inward ? "places" : "transitions"));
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
                    default -> throw refusals.of(arc, "an arc of the type " + quoted(type) + " cannot be imported");
                };
        if (kind == Kind.INHIBIT && !inward) {
            throw refusals.of(arc, "an inhibitor arc must lead from a place to a transition");
        }
        int inscribed = untimed ? 1 : labels.count(arc, "inscription", 1);
        int weight = labels.count(arc, "weight", inscribed);
        requireUnderstood(arc);
        if (terms != null && kind != Kind.TAKE && kind != Kind.GIVE) {
            throw refusals.of(arc, "a symmetric net cannot have an arc of the type " + quoted(type));
        }
        return new PetriNet.Arc(
                kind,
                place,
                transition,
                weight,
                terms == null ? List.of() : terms.inscription(arc, place, weight),
                references.containsKey(arc.attribute(inward ? "target" : "source")) ? List.of() : bends(arc));
    }

    private static List<Point> bends(XmlElement arc) {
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
