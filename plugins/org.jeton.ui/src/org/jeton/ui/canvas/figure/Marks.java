package org.jeton.ui.canvas.figure;

import java.util.List;
import org.eclipse.draw2d.FigureUtilities;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.IFigure;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.PointList;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.SWT;
import org.jeton.diagram.geometry.Box;
import org.jeton.diagram.geometry.Point;
import org.jeton.diagram.picture.Ink;
import org.jeton.diagram.picture.Mark;
import org.jeton.ui.Look;

/** Paints marks, and converts between the diagram's geometry and Draw2d's. */
public final class Marks {
    private Marks() {}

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
            case Mark.Oval(var box, var fill, var outline, int weight) -> {
                pen(graphics, outline, weight, false);
                graphics.setBackgroundColor(Look.colour(fill));
                graphics.fillOval(rectangle(box));
                graphics.drawOval(rectangle(box));
            }
            case Mark.Plate(var box, int radius, var fill, var outline, int weight) -> {
                pen(graphics, outline, weight, false);
                graphics.setBackgroundColor(Look.colour(fill));
                graphics.fillRoundRectangle(rectangle(box), 2 * radius, 2 * radius);
                graphics.drawRoundRectangle(rectangle(box), 2 * radius, 2 * radius);
            }
            case Mark.Head(var points, var fill, var outline) -> {
                pen(graphics, outline, 1, false);
                graphics.setBackgroundColor(Look.colour(fill));
                graphics.fillPolygon(points(points));
                graphics.drawPolygon(points(points));
            }
            case Mark.Stroke(var points, var ink, int weight, boolean dashed) -> {
                pen(graphics, ink, weight, dashed);
                graphics.drawPolyline(points(points));
            }
            case Mark.Words(var text, var centre, var typeface, var ink) -> {
                var font = Look.font(typeface);
                var size = FigureUtilities.getStringExtents(text, font);
                graphics.setFont(font);
                graphics.setForegroundColor(Look.colour(ink));
                graphics.drawString(text, centre.x() - size.width / 2, centre.y() - size.height / 2);
            }
        }
    }

    private static void pen(Graphics graphics, Ink ink, int weight, boolean dashed) {
        graphics.setForegroundColor(Look.colour(ink));
        graphics.setLineWidth(weight);
        if (dashed) {
            graphics.setLineDash(new int[] {5, 4});
        } else {
            graphics.setLineStyle(SWT.LINE_SOLID);
        }
    }
}
