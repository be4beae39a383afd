package org.jeton.diagram.layout;

import java.util.List;
import java.util.Optional;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.model.Layout;
import org.jeton.graphics.geometry.Box;

/** Lays nodes out from the origin on, in the best way that their number and their arcs allow. */
final class AutomaticLayout {
    /** A screen's width by its height. */
    static final double SCREEN_SHAPE = 1.6;

    /** Up to here, ELK may take pains over crossings and straight arcs. */
    private static final int FEW_NODES = 150;

    private static final int FEW_LAYERS_SPANNED = 400;
    private static final int MOST_LAYERED_NODES = 2_000;
    private static final int MOST_LAYERS_SPANNED = 4_000;

    /** A drawing that is longer than this, and so many times as long as a screen of its breadth, is a strip. */
    private static final int STRIP_PIXELS = 3_000;

    private static final int STRIP_FACTOR = 3;

    private AutomaticLayout() {}

    static Layout of(UnplacedDiagram unplaced, List<Id.Shape> ids) {
        var progress = LayoutProgress.CURRENT.orElse(LayoutProgress.UNWATCHED);
        var graph = new NodeGraph(unplaced, ids);
        return layered(unplaced, graph, progress)
                .filter(layout -> !isStrip(layout))
                .orElseGet(() -> new CompactLayout(unplaced, graph).run(progress));
    }

    private static Optional<Layout> layered(UnplacedDiagram unplaced, NodeGraph graph, LayoutProgress progress) {
        long spanned = graph.layersSpanned();
        boolean dense = spanned > FEW_LAYERS_SPANNED && spanned > 8L * graph.size();
        if (dense || graph.size() > MOST_LAYERED_NODES || spanned > MOST_LAYERS_SPANNED) {
            return Optional.empty();
        }
        boolean large = graph.size() > FEW_NODES || spanned > FEW_LAYERS_SPANNED;
        return new LayeredLayout(unplaced, graph.ids, large).run(progress);
    }

    private static boolean isStrip(Layout layout) {
        var box = layout.shapes().values().stream()
                .map(placement -> Box.spanning(placement.at(), placement.at()).grown(50))
                .reduce(Box::union)
                .orElseThrow();
        double across = box.width() / SCREEN_SHAPE;
        return Math.max(across, box.height()) > Math.max(STRIP_PIXELS, STRIP_FACTOR * Math.min(across, box.height()));
    }
}
