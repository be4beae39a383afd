package org.jeton.diagram.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.model.Element;
import org.jeton.graphics.geometry.Box;
import org.jeton.graphics.geometry.Polyline;
import org.jeton.graphics.geometry.Size;

/** Finds room for more boxes in a finished diagram. Each box that it gives is taken from then on. */
public final class FreeRoom {
    private static final int OUT_OF_SIGHT = 300;
    private static final int MARGIN = 30;
    private static final int COST_OF_A_PIXEL = 4;
    private static final int[] GAPS = {5, 14, 24, 40, 60};
    private static final double[] FRACTIONS = {0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82};

    private final Obstacles obstacles = new Obstacles();

    /** What is in sight when the net is fitted to the window. */
    private final Box page;

    public FreeRoom(Diagram diagram) {
        page = diagram.bounds().union(new Box(MARGIN, MARGIN, 0, 0)).grown(MARGIN);
        for (var element : diagram.elements().values()) {
            if (element instanceof Element.Arc arc) {
                obstacles.add(arc, 9, 12);
            } else if (!(element instanceof Element.Area)) {
                obstacles.add(element.bounds());
            }
        }
    }

    /** As near to a node as there is a clear spot. */
    public Box beside(Box node, Size size) {
        var spots = new ArrayList<Box>();
        int pastX = size.width() / 2 + 9;
        int pastY = size.height() / 2 + 9;
        for (int gap : GAPS) {
            int across = (node.width() + size.width()) / 2 + gap;
            int down = (node.height() + size.height()) / 2 + gap;
            for (int side : new int[] {1, -1}) {
                IntStream.of(0, pastX, -pastX, across, -across)
                        .forEach(x -> spots.add(Box.around(node.centre().plus(x, side * down), size)));
                IntStream.of(0, pastY, -pastY)
                        .forEach(y -> spots.add(Box.around(node.centre().plus(side * across, y), size)));
            }
        }
        return take(spots, box -> obstacles.cost(box.grown(2)) + COST_OF_A_PIXEL * gap(node, box));
    }

    /** On a line, as near to its middle as is clear; or else hanging from it, on the side without an inscription. */
    public Box on(Polyline path, Size size) {
        var spots = new ArrayList<Box>();
        for (int aside : new int[] {0, size.height() / 2 - 1, 1 - size.height() / 2}) {
            for (double fraction : FRACTIONS) {
                var station = path.at(fraction);
                spots.add(Box.around(station.point().towards(station.segment().to(), 0, aside), size));
            }
        }
        return take(spots, obstacles::cost);
    }

    private Box take(List<Box> spots, ToLongFunction<Box> cost) {
        var best = spots.getFirst();
        long lowest = Long.MAX_VALUE;
        for (var spot : spots) {
            long price = cost.applyAsLong(spot) + (page.union(spot).equals(page) ? 0 : OUT_OF_SIGHT);
            if (price < lowest) {
                lowest = price;
                best = spot;
            }
        }
        obstacles.add(best);
        return best;
    }

    private static long gap(Box one, Box other) {
        return (long) Math.max(0, Math.max(one.x() - other.right(), other.x() - one.right()))
                + Math.max(0, Math.max(one.y() - other.bottom(), other.y() - one.bottom()));
    }
}
