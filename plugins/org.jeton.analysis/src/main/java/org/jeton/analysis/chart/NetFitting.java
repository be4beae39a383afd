package org.jeton.analysis.chart;

import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.DoubleStream;
import org.jeton.diagram.geometry.Box;
import org.jeton.diagram.geometry.Point;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.model.Typeface;
import org.jeton.diagram.picture.Ink;
import org.jeton.diagram.picture.Notation;
import org.jspecify.annotations.Nullable;

/** Fits a net's diagram into a chart, without the Java on its labels. */
final class NetFitting {
    private static final double LARGEST = 1.35;
    private static final int MARGIN = 14;

    final double scale;

    private final FiringChart sheet;
    private final double left;
    private final double top;

    NetFitting(FiringChart sheet, Diagram diagram) {
        this.sheet = sheet;
        Box bounds = bounds(diagram);
        double room = sheet.request.height() - FiringChart.TOP;
        scale = Math.max(0.01, Math.min(scale(bounds, sheet.request.width()), room / bounds.height()));
        left = (sheet.request.width() - scale * bounds.width()) / 2 - scale * bounds.x();
        top = FiringChart.TOP + (room - scale * bounds.height()) / 2 - scale * bounds.y();
    }

    /** The height that it wants at a width. */
    static int height(Diagram diagram, int width) {
        Box bounds = bounds(diagram);
        return (int) (FiringChart.TOP + bounds.height() * Math.min(1.1, scale(bounds, width)));
    }

    private static double scale(Box bounds, int width) {
        return Math.min(LARGEST, (double) width / bounds.width());
    }

    private static Box bounds(Diagram diagram) {
        return diagram.elements().values().stream()
                .filter(NetFitting::isShown)
                .map(Element::bounds)
                .reduce(Box::union)
                .orElse(new Box(0, 0, 0, 0))
                .grown(MARGIN);
    }

    static boolean isShown(Element element) {
        return element instanceof Element.Label label
                ? label.id().role() == Id.Role.NAME
                : !(element instanceof Element.Area);
    }

    double x(Point point) {
        return left + scale * point.x();
    }

    double y(Point point) {
        return top + scale * point.y();
    }

    ChartMark.Box box(Box box, int colour, @Nullable Hit hit) {
        return new ChartMark.Box(
                x(box.corner()), y(box.corner()), scale * box.width(), scale * box.height(), colour, hit);
    }

    double[] points(List<Point> points) {
        return points.stream()
                .flatMapToDouble(point -> DoubleStream.of(x(point), y(point)))
                .toArray();
    }

    /** Draws an element as the canvas does, with so much of its colours. */
    void draw(Element element, double strength, @Nullable Hit hit) {
        ToIntFunction<Ink> colour = ink -> sheet.palette.faded(sheet.palette.ink(ink), strength);
        for (var mark : Notation.marks(element)) {
            sheet.frame.add(
                    switch (mark) {
                        case org.jeton.diagram.picture.Mark.Oval(var box, var fill, var outline, int weight) ->
                            new ChartMark.Plate(
                                    box(box, colour.applyAsInt(fill), hit),
                                    scale * box.width() / 2,
                                    colour.applyAsInt(outline),
                                    weight * scale);
                        case org.jeton.diagram.picture.Mark.Plate(
                                var box,
                                int radius,
                                var fill,
                                var outline,
                                int weight) ->
                            new ChartMark.Plate(
                                    box(box, colour.applyAsInt(fill), hit),
                                    scale * radius,
                                    colour.applyAsInt(outline),
                                    weight * scale);
                        case org.jeton.diagram.picture.Mark.Head(var points, var _, var outline) ->
                            new ChartMark.Area(points(points), colour.applyAsInt(outline));
                        case org.jeton.diagram.picture.Mark.Stroke(var points, var ink, int weight, var _) ->
                            new ChartMark.Line(points(points), colour.applyAsInt(ink), weight);
                        case org.jeton.diagram.picture.Mark.Words(var text, var centre, var typeface, var ink) ->
                            new ChartMark.Text(
                                    text,
                                    x(centre),
                                    y(centre),
                                    0.5,
                                    typeface.pixels() * scale,
                                    typeface == Typeface.NAME,
                                    colour.applyAsInt(ink));
                    });
        }
    }
}
