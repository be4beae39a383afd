package org.jeton.diagram.layout;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.CycleBreakingStrategy;
import org.eclipse.elk.alg.layered.options.LayeredMetaDataProvider;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.options.HierarchyHandling;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.model.Layout;
import org.jeton.graphics.geometry.Point;
import org.jeton.graphics.geometry.Polyline;

/** Lays some of a net's nodes out with ELK Layered, from the origin on, and leaves room for every label. */
final class LayeredLayout {
    static {
        LayoutMetaDataService.getInstance().registerLayoutMetaDataProviders(new LayeredMetaDataProvider());
    }

    private final UnplacedDiagram unplaced;
    private final ElkNode root = ElkGraphUtil.createGraph();
    private final Map<Id.Shape, ElkNode> nodes = new LinkedHashMap<>();
    private final Map<Id.Arc, ElkEdge> edges = new LinkedHashMap<>();

    /** In a {@code large} layout, speed matters more than a few crossings. */
    LayeredLayout(UnplacedDiagram unplaced, List<Id.Shape> ids, boolean large) {
        this.unplaced = unplaced;
        configure(root, large);
        root.setProperty(LayeredOptions.PADDING, new ElkPadding(0));
        ids.forEach(this::addNode);
        for (var shape : unplaced.shapes.values()) {
            if (shape instanceof Element.Area area && area.places().stream().anyMatch(nodes::containsKey)) {
                addArea(area, large);
            }
        }
        unplaced.links.forEach(link -> addEdge(link.id()));
    }

    /** Nothing if it is cancelled. */
    Optional<Layout> run(LayoutProgress progress) {
        progress.reached(0);
        // ELK's option registry and EMF's lazy metadata are not safe for two layouts at once.
        synchronized (LayeredLayout.class) {
            new LayeredLayoutProvider().layout(root, new NullElkProgressMonitor() {
                @Override
                public boolean isCanceled() {
                    return progress.isCancelled();
                }
            });
        }
        if (progress.isCancelled()) {
            return Optional.empty();
        }
        var centres = new LinkedHashMap<Id.Shape, Layout.Placement>();
        nodes.forEach((id, node) -> {
            var centre = absolute(node, node.getWidth() / 2, node.getHeight() / 2);
            centres.put(id, Layout.Placement.of(centre));
        });
        var routes = new LinkedHashMap<Id.Arc, Layout.Route>();
        edges.forEach((id, edge) -> {
            var points = new ArrayList<Point>();
            points.add(Objects.requireNonNull(centres.get(id.source())).at());
            edge.getSections()
                    .forEach(section -> section.getBendPoints()
                            .forEach(bend -> points.add(absolute(edge.getContainingNode(), bend.getX(), bend.getY()))));
            points.add(Objects.requireNonNull(centres.get(id.target())).at());
            var bends = new Polyline(straighten(points)).bends();
            if (!bends.isEmpty()) {
                routes.put(id, new Layout.Route(List.copyOf(bends), null));
            }
        });
        return Optional.of(new Layout(centres, routes));
    }

    private static void configure(ElkNode graph, boolean large) {
        graph.setProperty(LayeredOptions.DIRECTION, Direction.DOWN);
        graph.setProperty(LayeredOptions.EDGE_ROUTING, EdgeRouting.ORTHOGONAL);
        graph.setProperty(LayeredOptions.CYCLE_BREAKING_STRATEGY, CycleBreakingStrategy.DEPTH_FIRST);
        graph.setProperty(
                LayeredOptions.NODE_PLACEMENT_STRATEGY,
                large ? NodePlacementStrategy.BRANDES_KOEPF : NodePlacementStrategy.NETWORK_SIMPLEX);
        graph.setProperty(LayeredOptions.THOROUGHNESS, large ? 1 : 10);
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE, 24.0);
        graph.setProperty(LayeredOptions.SPACING_EDGE_NODE, 20.0);
        graph.setProperty(LayeredOptions.SPACING_EDGE_EDGE, 20.0);
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 20.0);
        // The last segment of an arc needs room for its head, and the first for its number.
        graph.setProperty(LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, 30.0);
        graph.setProperty(LayeredOptions.SPACING_EDGE_EDGE_BETWEEN_LAYERS, 20.0);
        graph.setProperty(LayeredOptions.SPACING_COMPONENT_COMPONENT, 50.0);
    }

    private void addNode(Id.Shape id) {
        var size = Footprints.aroundCentre(unplaced, shape(id));
        var node = ElkGraphUtil.createNode(root);
        node.setDimensions(size.width(), size.height());
        nodes.put(id, node);
    }

    private void addArea(Element.Area area, boolean large) {
        root.setProperty(LayeredOptions.HIERARCHY_HANDLING, HierarchyHandling.INCLUDE_CHILDREN);
        var group = ElkGraphUtil.createNode(root);
        configure(group, large);
        group.setProperty(LayeredOptions.HIERARCHY_HANDLING, HierarchyHandling.INCLUDE_CHILDREN);
        group.setProperty(
                LayeredOptions.PADDING,
                new ElkPadding(unplaced.labelSize(area.id(), Id.Role.RANKS).height() + 14.0, 14, 14, 14));
        area.places().stream().map(nodes::get).filter(Objects::nonNull).forEach(node -> node.setParent(group));
    }

    private void addEdge(Id.Arc id) {
        var source = nodes.get(id.source());
        var target = nodes.get(id.target());
        if (source != null && target != null) {
            var edge = ElkGraphUtil.createSimpleEdge(source, target);
            var size = unplaced.labelSize(id, Id.Role.INSCRIPTION);
            // ELK ignores a label without text.
            ElkGraphUtil.createLabel("inscription", edge).setDimensions(size.width() + 10.0, size.height());
            edges.put(id, edge);
        }
    }

    private Element.Shape shape(Id.Shape id) {
        return Objects.requireNonNull(unplaced.shapes.get(id));
    }

    private static Point absolute(ElkNode parent, double x, double y) {
        var above = parent.getParent();
        return above == null ? Point.rounded(x, y) : absolute(above, x + parent.getX(), y + parent.getY());
    }

    /** Drops the bends that hardly turn (Douglas and Peucker); each would be one more thing to drag. */
    private static List<Point> straighten(List<Point> points) {
        var first = points.getFirst();
        var last = points.getLast();
        int farthest = 0;
        double distance = 10;
        for (int i = 1; i < points.size() - 1; i++) {
            double off = new Polyline.Segment(first, last).distanceTo(points.get(i));
            if (off > distance) {
                farthest = i;
                distance = off;
            }
        }
        if (farthest == 0) {
            return List.of(first, last);
        }
        var kept = new ArrayList<>(straighten(points.subList(0, farthest + 1)));
        kept.removeLast();
        kept.addAll(straighten(points.subList(farthest, points.size())));
        return kept;
    }
}
