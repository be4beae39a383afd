package org.jeton.diagram.layout;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.graphics.geometry.Point;

/**
 * A point drawn into line with the centre of a near node, or else on to the grid.
 *
 * @param inLineWith the centres of the nearest nodes in its column and its row, to which guides should be shown
 */
public record Snap(Point point, List<Point> inLineWith) {
    public static final int GRID = 10;

    private static final int REACH = 6;

    /** The point as it is. */
    public static Snap free(Point point) {
        return new Snap(point, List.of());
    }

    /** Lines up with every node but those in {@code moving}. */
    public static Snap of(Point point, Diagram diagram, Collection<? extends Id> moving) {
        var centres = diagram.all(Element.Shape.class).stream()
                .filter(shape -> !shape.id().isArea() && !moving.contains(shape.id()))
                .map(shape -> shape.bounds().centre())
                .toList();
        var column = nearest(point, centres, Point::x);
        var row = nearest(point, centres, Point::y);
        return new Snap(
                new Point(
                        column.map(Point::x).orElse(onGrid(point.x())),
                        row.map(Point::y).orElse(onGrid(point.y()))),
                Stream.concat(column.stream(), row.stream()).toList());
    }

    public static Point onGrid(Point point) {
        return new Point(onGrid(point.x()), onGrid(point.y()));
    }

    public static int onGrid(int value) {
        return Math.floorDiv(value + GRID / 2, GRID) * GRID;
    }

    private static Optional<Point> nearest(Point point, List<Point> centres, ToIntFunction<Point> axis) {
        ToIntFunction<Point> off = centre -> Math.abs(axis.applyAsInt(centre) - axis.applyAsInt(point));
        return centres.stream()
                .filter(centre -> off.applyAsInt(centre) <= REACH)
                .min(Comparator.comparingInt(off).thenComparingDouble(point::distanceTo));
    }
}
