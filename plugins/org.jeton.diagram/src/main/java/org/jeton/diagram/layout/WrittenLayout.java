package org.jeton.diagram.layout;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.model.Layout;
import org.jeton.graphics.geometry.Point;
import org.jeton.graphics.geometry.Size;
import org.jeton.language.model.LayoutEntry;
import org.jeton.language.model.Net;
import org.jeton.language.model.Quoted;
import org.jeton.language.model.Statement;
import org.jspecify.annotations.Nullable;

/** The entries of a net's layout block, by the element that each is about. Of two for one element the first counts. */
public record WrittenLayout(Map<Id, LayoutEntry> entries) {
    public static WrittenLayout of(Net net) {
        var places = net.places().stream().map(place -> place.name().value()).collect(Collectors.toSet());
        var subnets =
                net.subnets().stream().map(subnet -> subnet.name().value()).collect(Collectors.toSet());
        var entries = new LinkedHashMap<Id, LayoutEntry>();
        for (var block : net.statements(Statement.Layout.class)) {
            block.entries().forEach(entry -> entries.putIfAbsent(idOf(entry, places, subnets), entry));
        }
        return new WrittenLayout(entries);
    }

    /** The entries as values, whether their elements exist or not. */
    public Layout values() {
        var shapes = new LinkedHashMap<Id.Shape, Layout.Placement>();
        var routes = new LinkedHashMap<Id.Arc, Layout.Route>();
        entries.forEach((id, entry) -> {
            switch (entry) {
                case LayoutEntry.Shape shape -> {
                    var size = shape.size();
                    shapes.put(
                            (Id.Shape) id,
                            new Layout.Placement(
                                    point(shape.at()),
                                    size == null ? null : new Size(size.x(), size.y()),
                                    offset(shape.label()),
                                    Optional.ofNullable(shape.note())
                                            .map(Quoted::value)
                                            .orElse("")));
                }
                case LayoutEntry.Route route ->
                    routes.put(
                            (Id.Arc) id,
                            new Layout.Route(
                                    route.bends().stream()
                                            .map(WrittenLayout::point)
                                            .toList(),
                                    offset(route.label())));
            }
        });
        return new Layout(shapes, routes);
    }

    private static Id idOf(LayoutEntry entry, Set<String> places, Set<String> subnets) {
        return switch (entry) {
            case LayoutEntry.Shape shape ->
                new Id.Shape(shape.kind(), shape.name().value());
            case LayoutEntry.Route route
            when places.contains(route.from().value()) ->
                new Id.Arc(
                        route.from().value(),
                        route.to().value(),
                        false,
                        subnets.contains(route.to().value()));
            case LayoutEntry.Route route ->
                new Id.Arc(
                        route.to().value(),
                        route.from().value(),
                        true,
                        subnets.contains(route.from().value()));
        };
    }

    private static Point point(LayoutEntry.Pair pair) {
        return new Point(pair.x(), pair.y());
    }

    private static @Nullable Point offset(LayoutEntry.@Nullable Pair pair) {
        return pair == null ? null : point(pair);
    }
}
