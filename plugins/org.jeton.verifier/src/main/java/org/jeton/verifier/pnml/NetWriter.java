package org.jeton.verifier.pnml;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jeton.verifier.pnml.PetriNet.Arc;
import org.jeton.verifier.pnml.PetriNet.Kind;
import org.jeton.verifier.pnml.PetriNet.Node;
import org.jeton.verifier.pnml.PetriNet.Point;

/** Writes a net in the net language, with a module and a subnet for each page. */
final class NetWriter {
    private static final int LONGEST_TITLE = 200;

    private final PetriNet net;
    private final Identifiers names;
    private final Inscriptions inscriptions;
    private final PageTree pages;
    private final Map<Node, List<Arc>> arcs;
    private final boolean prioritised;
    private final StringBuilder modules = new StringBuilder();

    private NetWriter(PetriNet net) {
        this.net = net;
        names = Identifiers.of(net);
        PetriNet.Colours colours = net.colours();
        inscriptions = colours == null ? new PlainInscriptions(names) : new ColouredInscriptions(colours, names);
        pages = new PageTree(net);
        arcs = net.arcs().stream().collect(Collectors.groupingBy(Arc::transition));
        prioritised = net.transitions().stream().map(Node::priority).distinct().count() > 1;
    }

    static String write(PetriNet net) {
        return new NetWriter(net).write();
    }

    private String write() {
        String body = body(0);
        Collection<String> members = inscriptions.declarations();
        return "/** " + inscriptions.summary() + " */\nnet " + heading(Identifiers.of(net.name(), "Net"), net.name())
                + ";\n\n" + (members.isEmpty() ? "" : "java {\n" + indented(String.join("\n", members)) + "}\n\n")
                + modules + body;
    }

    private static String indented(String lines) {
        return lines.indent(4).replace("\n    \n", "\n\n");
    }

    private String body(int page) {
        Map<String, Point> drawn = net.pages().get(page).positions();
        LayoutWriter layout = new LayoutWriter();
        StringBuilder places = new StringBuilder();
        for (Node port : pages.ports(page)) {
            places.append("port " + heading(port) + ": " + inscriptions.type(port) + ";\n");
            layout.add("port", names.of(port), drawn.get(port.id()));
        }
        for (Node place : pages.places(page)) {
            places.append(
                    "place " + heading(place) + ": " + inscriptions.type(place) + inscriptions.content(place) + ";\n");
            layout.add("place", names.of(place), drawn.get(place.id()));
        }
        StringBuilder text = new StringBuilder();
        for (Node transition : pages.transitions(page)) {
            List<Arc> own = arcs.getOrDefault(transition, List.of());
            text.append("\ntransition " + heading(transition) + " {\n");
            inscriptions
                    .lines(transition, own, place -> places.append(place).append('\n'))
                    .forEach(line -> text.append("    " + line + "\n"));
            text.append(prioritised ? "    priority " + transition.priority() + ";\n}\n" : "}\n");
            layout.add("transition", names.of(transition), drawn.get(transition.id()));
            own.stream()
                    .filter(arc -> arc.weight() > 0)
                    .forEach(arc -> layout.route(
                            names.of(arc.kind() == Kind.GIVE ? transition : arc.place()),
                            names.of(arc.kind() == Kind.GIVE ? arc.place() : transition),
                            arc.bends()));
        }
        pages.children(page).forEach(child -> text.append(subnet(child, layout)));
        return (places.toString() + text + layout.write()).stripLeading();
    }

    /** Adds the page's module, and gives the statement that uses it. */
    private String subnet(int number, LayoutWriter layout) {
        PetriNet.Page page = net.pages().get(number);
        String name = names.fresh(Identifiers.of(page.name(), "page"));
        String module = names.fresh(Identifiers.typeName(name) + "Page");
        String body = body(number);
        modules.append("module " + module + " {\n" + indented(body) + "}\n\n");
        layout.add("subnet", name, page.position());
        String bindings = pages.ports(number).stream()
                .map(port -> "    " + names.of(port) + " = " + names.of(port) + ";\n")
                .collect(Collectors.joining());
        return "\nsubnet " + heading(name, page.name()) + ": " + module
                + (bindings.isEmpty() ? ";\n" : " {\n" + bindings + "}\n");
    }

    private String heading(Node node) {
        return heading(names.of(node), node.name());
    }

    private static String heading(String name, String original) {
        String title = original.replaceAll("[\\s\\p{Cc}\\p{Zl}\\p{Zp}]+", " ").strip();
        if (title.codePointCount(0, title.length()) > LONGEST_TITLE) {
            title = title.substring(0, title.offsetByCodePoints(0, LONGEST_TITLE)) + "...";
        }
        return title.isEmpty() || title.equals(name)
                ? name
                : name + " \"" + title.replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
    }
}
