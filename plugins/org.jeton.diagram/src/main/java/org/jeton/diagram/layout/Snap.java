package org.jeton.diagram.layout;

import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.jeton.diagram.geometry.Point;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;

/**
 * A point drawn into line with the centre of a near node, or else on to the grid.
 *
 * @param linedUpX whether x is that of a node, so that a guide should be shown
 */
public record Snap(Point point, boolean linedUpX, boolean linedUpY) {
    public static final int GRID = 10;
    private static final int REACH = 6;

    /** Lines up with every node but those in {@code moving}. */
    public static Snap of(Point point, Diagram diagram, Collection<? extends Id> moving) {
        var centres = diagram.all(Element.Shape.class).stream()
                .filter(shape -> !shape.id().isArea() && !moving.contains(shape.id()))
                .map(shape -> shape.bounds().centre())
                .toList();
        var x = nearest(point.x(), centres.stream().map(Point::x));
        var y = nearest(point.y(), centres.stream().map(Point::y));
        return new Snap(
                new Point(x.orElse(onGrid(point.x())), y.orElse(onGrid(point.y()))), x.isPresent(), y.isPresent());
    }

    public static int onGrid(int value) {
        return Math.floorDiv(value + GRID / 2, GRID) * GRID;
    }

    private static Optional<Integer> nearest(int value, Stream<Integer> lines) {
        return lines.filter(line -> Math.abs(line - value) <= REACH)
                .min(Comparator.comparingInt(line -> Math.abs(line - value)));
    }
}
