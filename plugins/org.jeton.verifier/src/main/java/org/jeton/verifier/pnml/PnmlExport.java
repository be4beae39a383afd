package org.jeton.verifier.pnml;

import java.io.StringWriter;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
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

/** Writes a net as a place/transition net in PNML, with a page for each subnet and the positions of the canvas. */
public final class PnmlExport {
    private static final int SHOWN_NAMES = 8;

    private final ResolvedNet net;
    private final NetSnapshot drawn;
    private final NetSkeleton skeleton;
    private final Map<Node, String> ids = new HashMap<>();
    private final StringWriter text = new StringWriter();
    private final XMLStreamWriter xml;
    private int depth;
    private int arcs;

    /** The net must have no errors, and the snapshot must be of its text. */
    public PnmlExport(ResolvedNet net, NetSnapshot drawn) {
        this.net = net;
        this.drawn = drawn;
        skeleton = new NetSkeleton(net);
        skeleton.places.forEach(place -> ids.put(place, "p" + ids.size()));
        skeleton.transitions.forEach(transition -> ids.put(transition, "t" + ids.size()));
        try {
            xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            writeNet();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
    }

    public String text() {
        return text + "\n";
    }

    /** What the file lacks; empty if it has exactly the net's states on one rank. */
    public Optional<String> warning() {
        return skeleton.leftOut.entrySet().stream()
                .map(entry -> entry.getKey() + " "
                        + entry.getValue().stream().limit(SHOWN_NAMES).collect(Collectors.joining(", "))
                        + (entry.getValue().size() > SHOWN_NAMES
                                ? " and " + (entry.getValue().size() - SHOWN_NAMES) + " more"
                                : ""))
                .reduce((one, other) -> one + "; " + other)
                .map(all -> "The PNML has only the net's structure. It leaves out " + all + ".");
    }

    private void writeNet() throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        xml.writeCharacters("\n");
        xml.writeComment(" Exported by Jeton. ");
        open("pnml");
        xml.writeDefaultNamespace("http://www.pnml.org/version-2009/grammar/pnml");
        open("net", "id", "net", "type", "http://www.pnml.org/version-2009/grammar/ptnet");
        label("name", net.name().value());
        writePage(net.subnets().getFirst(), List.of());
        close();
        close();
        xml.flush();
    }

    private void writePage(ResolvedSubnet subnet, List<Point> position) throws XMLStreamException {
        Diagram diagram = drawn.inside(subnet.name()).orElse(Diagram.EMPTY);
        open("page", "id", "page" + subnet.index());
        label("name", subnet.index() == 0 ? net.name().value() : subnet.localName());
        graphics(position);
        for (Node place : on(subnet, skeleton.places)) {
            writeNode("place", place, centre(diagram, Id.place(place.id())), "initialMarking", place.tokens());
        }
        for (Node transition : on(subnet, skeleton.transitions)) {
            writeNode(
                    "transition",
                    transition,
                    centre(diagram, Id.transition(transition.id())),
                    "priority",
                    transition.priority());
        }
        Set<Node> referenced = new HashSet<>();
        for (Arc arc : skeleton.arcs.stream()
                .filter(each -> each.transition().page() == subnet.index())
                .toList()) {
            String place = idOf(arc.place()) + (arc.place().page() == subnet.index() ? "" : "on" + subnet.index());
            if (arc.place().page() != subnet.index() && referenced.add(arc.place())) {
                open("referencePlace", "id", place, "ref", idOf(arc.place()));
                graphics(centre(diagram, Id.place(arc.place().id())));
                close();
            }
            writeArc(arc, place, diagram);
        }
        for (ResolvedSubnet inner : net.subnets()) {
            if (inner.parent() == subnet.index()) {
                writePage(inner, centre(diagram, Id.subnet(inner.name())));
            }
        }
        close();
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

    private void writeNode(String kind, Node node, List<Point> position, String label, int number)
            throws XMLStreamException {
        open(kind, "id", idOf(node));
        label("name", node.name());
        graphics(position);
        if (number > 0) {
            label(label, String.valueOf(number));
        }
        close();
    }

    private void writeArc(Arc arc, String place, Diagram diagram) throws XMLStreamException {
        boolean outward = arc.kind() == Kind.GIVE;
        String transition = idOf(arc.transition());
        open("arc", "id", "a" + arcs++, "source", outward ? transition : place, "target", outward ? place : transition);
        if (diagram.find(new Id.Arc(arc.place().id(), arc.transition().id(), outward))
                        .orElse(null)
                instanceof Element.Arc line) {
            graphics(line.path().points().subList(1, line.path().points().size() - 1));
        }
        if (arc.weight() != 1) {
            label("inscription", String.valueOf(arc.weight()));
        }
        if (arc.kind() == Kind.INHIBIT || arc.kind() == Kind.RESET) {
            label("arctype", arc.kind() == Kind.INHIBIT ? "inhibitor" : "reset");
        }
        close();
    }

    private void graphics(List<Point> points) throws XMLStreamException {
        if (!points.isEmpty()) {
            newLine();
            xml.writeStartElement("graphics");
            for (Point point : points) {
                xml.writeEmptyElement("position");
                xml.writeAttribute("x", String.valueOf(point.x()));
                xml.writeAttribute("y", String.valueOf(point.y()));
            }
            xml.writeEndElement();
        }
    }

    private void label(String name, String value) throws XMLStreamException {
        newLine();
        xml.writeStartElement(name);
        xml.writeStartElement("text");
        xml.writeCharacters(value);
        xml.writeEndElement();
        xml.writeEndElement();
    }

    /** {@code attributes} are names and values in turn. */
    private void open(String name, String... attributes) throws XMLStreamException {
        newLine();
        depth++;
        xml.writeStartElement(name);
        for (int i = 0; i < attributes.length; i += 2) {
            xml.writeAttribute(attributes[i], attributes[i + 1]);
        }
    }

    private void close() throws XMLStreamException {
        depth--;
        newLine();
        xml.writeEndElement();
    }

    private void newLine() throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
    }
}
