package org.jeton.diagram.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.model.Layout;
import org.jeton.graphics.geometry.Box;
import org.jeton.graphics.geometry.Point;
import org.jeton.graphics.geometry.Polyline;
import org.jeton.graphics.geometry.Size;
import org.jspecify.annotations.Nullable;

/** Puts each label where the layout block says, or else at the best spot that is clear of everything else. */
final class LabelPlacer {
    private static final int CROSSING_AN_AREA = 150;
    private static final int BESIDE_AN_ARC = 80;
    private static final int ROUNDS = 2;

    /** For all labels in one round. */
    private static final int MOST_SPOTS_TRIED = 100_000;

    private final Map<Id, Element> elements;
    private final Layout layout;
    private final Obstacles obstacles = new Obstacles();

    LabelPlacer(Map<Id, Element> elements, Layout layout) {
        this.elements = elements;
        this.layout = layout;
        elements.values().forEach(this::avoid);
    }

    List<Element.Label> place(SequencedMap<Id.Label, List<String>> texts) {
        var boxes = new HashMap<Id.Label, Box>();
        var free = new ArrayList<Id.Label>();
        texts.forEach((id, lines) -> {
            var offset = writtenOffset(id);
            if (offset == null) {
                free.add(id);
            } else {
                var box =
                        Box.around(anchor(id).plus(offset), id.role().typeface().measure(lines));
                boxes.put(id, box);
                obstacles.add(box);
            }
        });
        int tries = MOST_SPOTS_TRIED / Math.max(1, free.size());
        // A later round lets a label make way for one that came after it and found no clear spot.
        for (int round = 0; round < (tries > 1 ? ROUNDS : 1); round++) {
            for (var id : free) {
                var old = boxes.get(id);
                if (old != null) {
                    obstacles.remove(old);
                }
                var size = id.role().typeface().measure(Objects.requireNonNull(texts.get(id)));
                var box = best(id, size, tries);
                boxes.put(id, box);
                obstacles.add(box);
            }
        }
        var labels = new ArrayList<Element.Label>();
        texts.forEach((id, lines) ->
                labels.add(new Element.Label(id, Objects.requireNonNull(boxes.get(id)), lines, anchor(id))));
        return labels;
    }

    private Box best(Id.Label id, Size size, int tries) {
        var spots =
                switch (owner(id)) {
                    case Element.Arc arc -> LabelSpots.along(arc.path(), size);
                    case Element.Area area -> LabelSpots.inCorners(area.bounds(), size);
                    case Element node -> LabelSpots.beside(node.bounds(), size, id.role());
                };
        var best = Box.around(spots.getFirst(), size);
        long lowest = Long.MAX_VALUE;
        // Each step down the list costs a little, so a near spot on an area's border can beat a far one.
        // So does each pixel beyond the left edge of the canvas.
        for (int rank = 0; tries > 1 && rank < Math.min(tries, spots.size()) && 3L * rank < lowest; rank++) {
            var box = Box.around(spots.get(rank), size);
            long cost = obstacles.cost(box.grown(1)) + 3L * rank + Math.max(0, -box.x());
            if (id.role() == Id.Role.TOKENS) {
                // Close beside an arc, initial tokens would pass for its inscription.
                cost += Math.min(
                        BESIDE_AN_ARC, obstacles.cost(new Box(box.x(), box.y() - 12, box.width(), box.height() + 24)));
            }
            if (cost < lowest) {
                lowest = cost;
                best = box;
            }
        }
        return best;
    }

    private @Nullable Point writtenOffset(Id.Label id) {
        if (!id.role().isMovable()) {
            return null;
        }
        return id.owner() instanceof Id.Arc arc
                ? layout.route(arc).label()
                : Objects.requireNonNull(layout.shapes().get(id.owner())).label();
    }

    private Point anchor(Id.Label id) {
        return owner(id) instanceof Element.Arc arc
                ? arc.path().at(0.5).point()
                : owner(id).bounds().centre();
    }

    private Element owner(Id.Label id) {
        return Objects.requireNonNull(elements.get(id.owner()));
    }

    private void avoid(Element element) {
        switch (element) {
            case Element.Area area -> obstacles.add(Polyline.around(area.bounds()), CROSSING_AN_AREA);
            case Element.Arc arc -> obstacles.add(arc, 7, 8);
            case Element.Place _, Element.Transition _, Element.Label _ -> obstacles.add(element.bounds());
        }
    }
}
