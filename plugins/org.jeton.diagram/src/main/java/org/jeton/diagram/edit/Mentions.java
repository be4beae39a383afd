package org.jeton.diagram.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.diagram.layout.Ports;
import org.jeton.language.model.LayoutEntry;
import org.jeton.language.model.Line;
import org.jeton.language.model.Net;
import org.jeton.language.model.Span;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;
import org.jeton.language.text.JavaWords;
import org.jspecify.annotations.Nullable;

/** Where the statements of a net's files name each node, each module, and each parameter of a module. Java is left out, but for invariants. */
public final class Mentions {
    private final Ports ports;
    private final Map<Text, List<Text>> byDeclaration = new HashMap<>();
    private final Map<Span, Map<String, Statement.Node>> nodes = new HashMap<>();

    public Mentions(Ports ports) {
        this.ports = ports;
        ports.files().all().stream()
                .flatMap(file -> file.syntax().bodies())
                .forEach(body -> body.statements().forEach(statement -> scan(body, statement)));
    }

    /** The declaration and its mentions, in the order of the text. */
    public List<Text> of(Text declaration) {
        return Stream.concat(Stream.of(declaration), byDeclaration.getOrDefault(declaration, List.of()).stream())
                .sorted(Comparator.comparingInt(Text::offset))
                .toList();
    }

    public static Stream<Statement.Node> nodesOf(Net body) {
        return Stream.of(body.places(), body.transitions(), body.subnets()).flatMap(List::stream);
    }

    private void scan(Net body, Statement statement) {
        switch (statement) {
            case Statement.Transition transition ->
                transition
                        .lines(Line.Arc.class)
                        .forEach(line -> follow(body, line.place().parts()));
            case Statement.Subnet subnet -> scanSettings(body, subnet);
            case Statement.Preview preview -> follow(body, preview.place().parts());
            case Statement.Cost cost -> follow(body, cost.transition().parts());
            case Statement.Trace trace -> trace.targets().forEach(target -> follow(body, target.parts()));
            case Statement.Invariant invariant ->
                JavaWords.chains(invariant.condition()).stream()
                        .filter(chain -> !(find(body, chain.getFirst()) instanceof Statement.Transition))
                        .forEach(chain -> follow(body, chain));
            case Statement.Layout layout ->
                layout.entries().stream()
                        .flatMap(entry -> switch (entry) {
                            case LayoutEntry.Shape shape ->
                                shape.kind() == LayoutEntry.Kind.AREA ? Stream.<Text>empty() : Stream.of(shape.name());
                            case LayoutEntry.Route route -> Stream.of(route.from(), route.to());
                        })
                        .forEach(name -> follow(body, List.of(name)));
            default -> {}
        }
    }

    private void scanSettings(Net body, Statement.Subnet subnet) {
        ports.of(subnet).forEach(port -> port.setting().ifPresent(setting -> follow(body, List.of(setting.value()))));
        ports.moduleOf(subnet).ifPresent(module -> {
            note(module.body().name(), subnet.module());
            Stream.concat(
                            module.ports().stream().map(Statement.Place::name),
                            module.body().parameters().stream().map(Statement.Parameter::name))
                    .forEach(name -> subnet.setting(name.value()).ifPresent(setting -> note(name, setting.name())));
        });
    }

    private Statement.@Nullable Node find(Net body, Text name) {
        return nodes.computeIfAbsent(
                        body.span(),
                        _ -> nodesOf(body)
                                .collect(Collectors.toMap(
                                        node -> node.name().value(), node -> node, (first, _) -> first)))
                .get(name.value());
    }

    private void follow(Net body, List<Text> parts) {
        Statement.Node node = find(body, parts.getFirst());
        if (node != null) {
            note(node.name(), parts.getFirst());
        }
        if (node instanceof Statement.Subnet subnet && parts.size() > 1) {
            ports.moduleOf(subnet).ifPresent(module -> follow(module.body(), parts.subList(1, parts.size())));
        }
    }

    private void note(Text declaration, Text mention) {
        byDeclaration.computeIfAbsent(declaration, _ -> new ArrayList<>()).add(mention);
    }
}
