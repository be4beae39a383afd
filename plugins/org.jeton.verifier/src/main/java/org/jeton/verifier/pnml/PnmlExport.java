package org.jeton.verifier.pnml;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.xml.stream.XMLStreamException;
import org.jeton.diagram.NetSnapshot;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.graphics.geometry.Point;
import org.jeton.resolver.ResolvedNet;
import org.jeton.resolver.ResolvedSubnet;
import org.jeton.verifier.pnml.PetriNet.Arc;
import org.jeton.verifier.pnml.PetriNet.Kind;
import org.jeton.verifier.pnml.PetriNet.Node;

/** Writes a net as a place/transition net or a symmetric net in PNML, with a page for each subnet and the positions of the canvas. */
public final class PnmlExport {
    private static final int SHOWN_NAMES = 8;
    private static final String GRAMMAR = "http://www.pnml.org/version-2009/grammar/";

    private final ResolvedNet net;
    private final NetSnapshot drawn;
    private final NetSkeleton skeleton;
    private final Map<Node, String> ids = new HashMap<>();
    private final Optional<SymmetricNet> symmetric;
    private final XmlWriter xml;
    private final TermWriter terms;
    private final String text;
    private int arcs;

    /** The net must have no errors, and the snapshot must be of its text. */
    public PnmlExport(ResolvedNet net, NetSnapshot drawn) {
        this.net = net;
        this.drawn = drawn;
        skeleton = new NetSkeleton(net);
        symmetric = SymmetricNet.of(net, skeleton);
        skeleton.places.forEach(place -> ids.put(place, "p" + ids.size()));
        skeleton.transitions.forEach(transition -> ids.put(transition, "t" + ids.size()));
        try {
            xml = new XmlWriter("Exported by Jeton.");
            terms = new TermWriter(xml);
            writeNet();
            text = xml.text();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
    }

    public String text() {
        return text;
    }

    /** What the file lacks; empty if it has exactly the net's states on one rank. */
    public Optional<String> warning() {
        return skeleton.leftOut.entrySet().stream()
                .filter(_ -> symmetric.isEmpty())
                .map(entry -> entry.getKey() + " "
                        + entry.getValue().stream().limit(SHOWN_NAMES).collect(Collectors.joining(", "))
                        + (entry.getValue().size() > SHOWN_NAMES
                                ? " and " + (entry.getValue().size() - SHOWN_NAMES) + " more"
                                : ""))
                .reduce((one, other) -> one + "; " + other)
                .map(all -> "The PNML has only the net's structure. It leaves out " + all + ".");
    }

    private void writeNet() throws XMLStreamException {
        xml.open("pnml", "xmlns", GRAMMAR + "pnml");
        xml.open("net", "id", "net", "type", GRAMMAR + (symmetric.isPresent() ? "symmetricnet" : "ptnet"));
        xml.label("name", net.name().value());
        writePage(net.subnets().getFirst(), List.of());
        if (symmetric.isPresent()) {
            terms.declarations();
        }
        xml.close();
        xml.close();
    }

    private void writePage(ResolvedSubnet subnet, List<Point> position) throws XMLStreamException {
        Diagram diagram = drawn.inside(subnet.name()).orElse(Diagram.EMPTY);
        xml.open("page", "id", "page" + subnet.index());
        xml.label("name", subnet.index() == 0 ? net.name().value() : subnet.localName());
        graphics(position);
        for (Node place : on(subnet, skeleton.places)) {
            writePlace(place, diagram);
        }
        for (Node transition : on(subnet, skeleton.transitions)) {
            writeTransition(transition, diagram);
        }
        Set<Node> referenced = new HashSet<>();
        for (Arc arc : symmetric.map(coloured -> coloured.arcs).orElse(skeleton.arcs).stream()
                .filter(each -> each.transition().page() == subnet.index())
                .toList()) {
            String place = idOf(arc.place()) + (arc.place().page() == subnet.index() ? "" : "on" + subnet.index());
            if (arc.place().page() != subnet.index() && referenced.add(arc.place())) {
                xml.open("referencePlace", "id", place, "ref", idOf(arc.place()));
                graphics(centre(diagram, Id.place(arc.place().id())));
                xml.close();
            }
            writeArc(arc, place, diagram);
        }
        for (ResolvedSubnet inner : net.subnets()) {
            if (inner.parent() == subnet.index()) {
                writePage(inner, centre(diagram, Id.subnet(inner.name())));
            }
        }
        xml.close();
    }

    private static List<Node> on(ResolvedSubnet subnet, List<Node> nodes) {
        return nodes.stream().filter(node -> node.page() == subnet.index()).toList();
    }

    private String idOf(Node node) {
        return Objects.requireNonNull(ids.get(node));
    }

    private static List<Point> centre(Diagram diagram, Id shape) {
        return diagram.find(shape).map(element -> element.bounds().centre()).stream()
                .toList();
    }

    private void openNode(String kind, Node node, List<Point> position) throws XMLStreamException {
        xml.open(kind, "id", idOf(node));
        xml.label("name", node.name());
        graphics(position);
    }

    private Sort sortOf(Node place) {
        return Objects.requireNonNull(symmetric.orElseThrow().colours.sorts().get(place.id()));
    }

    private void writePlace(Node place, Diagram diagram) throws XMLStreamException {
        openNode("place", place, centre(diagram, Id.place(place.id())));
        if (symmetric.isPresent()) {
            terms.type(sortOf(place));
            List<Term.Summand> marking = symmetric.get().colours.markings().getOrDefault(place.id(), List.of());
            if (!marking.isEmpty()) {
                terms.tokens("hlinitialMarking", sortOf(place), marking);
            }
        } else if (place.tokens() > 0) {
            xml.label("initialMarking", String.valueOf(place.tokens()));
        }
        xml.close();
    }

    private void writeTransition(Node transition, Diagram diagram) throws XMLStreamException {
        openNode("transition", transition, centre(diagram, Id.transition(transition.id())));
        if (transition.priority() > 0) {
            xml.label("priority", String.valueOf(transition.priority()));
        }
        Optional<Term> guard =
                symmetric.map(coloured -> coloured.colours.guards().get(transition.id()));
        if (guard.isPresent()) {
            terms.condition(guard.get());
        }
        xml.close();
    }

    private void writeArc(Arc arc, String place, Diagram diagram) throws XMLStreamException {
        boolean outward = arc.kind() == Kind.GIVE;
        String transition = idOf(arc.transition());
        xml.open(
                "arc",
                "id",
                "a" + arcs++,
                "source",
                outward ? transition : place,
                "target",
                outward ? place : transition);
        if (diagram.find(new Id.Arc(arc.place().id(), arc.transition().id(), outward))
                        .orElse(null)
                instanceof Element.Arc line) {
            graphics(line.path().points().subList(1, line.path().points().size() - 1));
        }
        if (symmetric.isPresent()) {
            terms.tokens("hlinscription", sortOf(arc.place()), arc.tokens());
        } else if (arc.weight() != 1) {
            xml.label("inscription", String.valueOf(arc.weight()));
        }
        if (arc.kind() == Kind.INHIBIT || arc.kind() == Kind.RESET) {
            xml.label("arctype", arc.kind() == Kind.INHIBIT ? "inhibitor" : "reset");
        }
        xml.close();
    }

    private void graphics(List<Point> points) throws XMLStreamException {
        if (!points.isEmpty()) {
            xml.open("graphics");
            for (Point point : points) {
                xml.empty("position", "x", String.valueOf(point.x()), "y", String.valueOf(point.y()));
            }
            xml.close();
        }
    }
}
