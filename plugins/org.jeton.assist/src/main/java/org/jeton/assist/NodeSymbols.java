package org.jeton.assist;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.diagram.model.JavaText;
import org.jeton.language.model.LayoutEntry;
import org.jeton.language.model.Line;
import org.jeton.language.model.Net;
import org.jeton.language.model.Span;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;

/** The symbols of a net's places and transitions. */
final class NodeSymbols {
    private NodeSymbols() {}

    static List<Symbol> of(Net net) {
        Map<String, List<Span>> mentions = net.statements().stream()
                .flatMap(NodeSymbols::namesIn)
                .collect(Collectors.groupingBy(Text::value, Collectors.mapping(Text::span, Collectors.toList())));
        return Stream.<Statement.Node>concat(net.places().stream(), net.transitions().stream())
                .map(node -> new Symbol(
                        node.name().value(),
                        node.name().span(),
                        Stream.concat(
                                        Stream.of(node.name().span()),
                                        mentions.getOrDefault(node.name().value(), List.of()).stream())
                                .sorted(Comparator.comparingInt(Span::start))
                                .toList(),
                        node instanceof Statement.Place place
                                ? "place " + place.name().value() + ": "
                                        + place.type().value()
                                : "transition " + node.name().value(),
                        node.doc()))
                .toList();
    }

    private static Stream<Text> namesIn(Statement statement) {
        return switch (statement) {
            case Statement.Transition transition ->
                transition.lines(Line.Arc.class).stream().map(Line.Arc::place);
            case Statement.Preview preview -> Stream.of(preview.place());
            case Statement.Invariant invariant -> JavaText.names(invariant.condition()).stream();
            case Statement.Cost cost -> Stream.of(cost.transition());
            case Statement.Trace trace -> trace.targets().stream();
            case Statement.Layout layout ->
                layout.entries().stream().flatMap(entry -> switch (entry) {
                    case LayoutEntry.Shape shape ->
                        shape.kind() == LayoutEntry.Kind.AREA ? Stream.empty() : Stream.of(shape.name());
                    case LayoutEntry.Route route -> Stream.of(route.from(), route.to());
                });
            default -> Stream.empty();
        };
    }
}
