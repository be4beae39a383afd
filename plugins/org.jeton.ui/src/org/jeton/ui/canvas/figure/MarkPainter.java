package org.jeton.ui.canvas.figure;

import java.util.List;
import java.util.stream.DoubleStream;
import org.eclipse.draw2d.FigureUtilities;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.IFigure;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.PointList;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.SWT;
import org.jeton.graphics.Mark;
import org.jeton.graphics.geometry.Box;
import org.jeton.graphics.geometry.Point;
import org.jeton.ui.Look;

/** Paints a net's marks on the canvas, which GEF zooms and repaints in parts, so that it cannot use an image of the
 * headless painter. Also converts between the diagram's geometry and Draw2d's. */
public final class MarkPainter {
    private MarkPainter() {}

    public static Rectangle rectangle(Box box) {
        return new Rectangle(box.x(), box.y(), box.width(), box.height());
    }

    public static PointList points(List<Point> points) {
        var list = new PointList(points.size());
        points.forEach(point -> list.addPoint(point.x(), point.y()));
        return list;
    }

    /** How many pixels of the viewer one of the figure's takes. */
    public static double zoom(IFigure figure) {
        var size = new Dimension(1000, 1000);
        figure.translateToAbsolute(size);
        return size.width / 1000.0;
    }

    public static void paint(Graphics graphics, List<Mark> marks) {
        graphics.setAntialias(SWT.ON);
        marks.forEach(mark -> paint(graphics, mark));
    }

    private static void paint(Graphics graphics, Mark mark) {
        switch (mark) {
            case Mark.Oval(var box, int outline, double weight) -> {
                pen(graphics, outline, weight, false);
                graphics.setBackgroundColor(Look.colour(box.colour()));
                graphics.fillOval(rectangle(box));
                graphics.drawOval(rectangle(box));
            }
            case Mark.Plate(var box, double radius, int outline, double weight) -> {
                pen(graphics, outline, weight, false);
                graphics.setBackgroundColor(Look.colour(box.colour()));
                graphics.fillRoundRectangle(rectangle(box), 2 * (int) radius, 2 * (int) radius);
                graphics.drawRoundRectangle(rectangle(box), 2 * (int) radius, 2 * (int) radius);
            }
            case Mark.Area(var points, int fill, int outline) -> {
                pen(graphics, outline, 1, false);
                graphics.setBackgroundColor(Look.colour(fill));
                graphics.fillPolygon(points(points));
                graphics.drawPolygon(points(points));
            }
            case Mark.Line(var points, int colour, double weight, boolean dashed) -> {
                pen(graphics, colour, weight, dashed);
                graphics.drawPolyline(points(points));
            }
            case Mark.Text text -> {
                var font = Look.font(text.face());
                var size = FigureUtilities.getStringExtents(text.text(), font);
                graphics.setFont(font);
                graphics.setForegroundColor(Look.colour(text.colour()));
                graphics.drawString(text.text(), (int) text.x() - size.width / 2, (int) text.y() - size.height / 2);
            }
            default -> throw new IllegalArgumentException("no net has a " + mark);
        }
    }

    /** What a mark of a net covers, without the width of its outline. */
    static Rectangle bounds(Mark mark) {
        return switch (mark) {
            case Mark.Oval oval -> rectangle(oval.box());
            case Mark.Plate plate -> rectangle(plate.box());
            case Mark.Area area -> points(area.points()).getBounds();
            case Mark.Line line -> points(line.points()).getBounds();
            case Mark.Text text ->
                rectangle(Box.around(
                        Point.rounded(text.x(), text.y()), text.face().measure(List.of(text.text()))));
            default -> throw new IllegalArgumentException("no net has a " + mark);
        };
    }

    private static Rectangle rectangle(Mark.Rect box) {
        return new Rectangle((int) box.x(), (int) box.y(), (int) box.width(), (int) box.height());
    }

    private static PointList points(double[] points) {
        return new PointList(
                DoubleStream.of(points).mapToInt(value -> (int) value).toArray());
    }

    private static void pen(Graphics graphics, int ink, double weight, boolean dashed) {
        graphics.setForegroundColor(Look.colour(ink));
        graphics.setLineWidth((int) weight);
        if (dashed) {
            graphics.setLineDash(new int[] {5, 4});
        } else {
            graphics.setLineStyle(SWT.LINE_SOLID);
        }
    }
}
