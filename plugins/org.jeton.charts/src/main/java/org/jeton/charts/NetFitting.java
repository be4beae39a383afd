package org.jeton.charts;

import static org.jeton.charts.ChartBuilder.TOP;

import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.picture.Notation;
import org.jeton.graphics.Ink;
import org.jeton.graphics.Mark;
import org.jeton.graphics.Placing;
import org.jeton.graphics.geometry.Box;
import org.jeton.graphics.geometry.Point;
import org.jspecify.annotations.Nullable;

/** Fits a net's diagram into a chart, without the Java on its labels. */
final class NetFitting {
    private static final double LARGEST = 1.35;
    private static final int MARGIN = 14;

    final double scale;

    private final FiringChart chart;
    private final Placing placing;

    NetFitting(FiringChart chart, Diagram diagram) {
        this.chart = chart;
        Box bounds = bounds(diagram);
        double room = chart.request.height() - TOP;
        scale = Math.max(0.01, Math.min(scale(bounds, chart.request.width()), room / bounds.height()));
        double left = (chart.request.width() - scale * bounds.width()) / 2 - scale * bounds.x();
        double top = TOP + (room - scale * bounds.height()) / 2 - scale * bounds.y();
        placing = new Placing(scale, left, top);
    }

    /** The height that it wants at a width. */
    static int height(Diagram diagram, int width) {
        Box bounds = bounds(diagram);
        return (int) (TOP + bounds.height() * Math.min(1.1, scale(bounds, width)));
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

    Mark.Rect box(Box box, int colour, @Nullable Hit hit) {
        Point corner = box.corner();
        return new Mark.Rect(
                placing.x(corner.x()), placing.y(corner.y()), scale * box.width(), scale * box.height(), colour, hit);
    }

    double[] points(List<Point> points) {
        return placing.points(Mark.flat(points));
    }

    /** Draws an element as the canvas does, with so much of its colours. */
    void draw(Element element, double strength, @Nullable Hit hit) {
        IntUnaryOperator colours = colour -> chart.palette.faded(Ink.rgb(colour, chart.palette.dark()), strength);
        Notation.marks(element).forEach(mark -> chart.frame.add(placing.place(mark, colours, hit)));
    }
}
