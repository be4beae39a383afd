package org.jeton.graphics;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;

/** Paints a picture into an image, with no display. The many small marks go straight into its pixels. */
public final class Painter {
    /** A line with more points than this is not smoothed, which would take too long. */
    private static final int SMOOTH = 200;

    private final BufferedImage image;
    private final int[] pixels;
    private final Graphics2D graphics;
    private final double scale;
    private Rectangle clip;

    private Painter(Picture picture, double scale) {
        this.scale = scale;
        image = new BufferedImage(
                Math.max(1, (int) Math.round(picture.width() * scale)),
                Math.max(1, (int) Math.round(picture.height() * scale)),
                BufferedImage.TYPE_INT_RGB);
        pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        clip = new Rectangle(image.getWidth(), image.getHeight());
        graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.scale(scale, scale);
        Arrays.fill(pixels, picture.paper());
    }

    /** An image of type {@link BufferedImage#TYPE_INT_RGB}, with so many pixels for each of the picture's. */
    public static BufferedImage paint(Picture picture, double scale) {
        Painter painter = new Painter(picture, scale);
        picture.frame().forEach(painter::paint);
        picture.timeAxis().forEach(painter::paint);
        Mark.Rect plot = picture.plot();
        Rectangle bounds =
                new Rectangle((int) plot.x(), (int) plot.y(), (int) plot.width() + 1, (int) plot.height() + 1);
        painter.graphics.setClip(bounds);
        painter.clip = painter.clip.intersection(
                painter.graphics.getTransform().createTransformedShape(bounds).getBounds());
        picture.data().forEach(painter::paint);
        painter.graphics.dispose();
        return painter.image;
    }

    private void paint(Mark mark) {
        switch (mark) {
            case Mark.Rect box -> fill(box.x(), box.y(), box.width(), box.height(), box.colour());
            case Mark.Dot(double x, double y, double radius, int colour, var _)
            when radius < 2 -> fill(x - radius, y - radius, 2 * radius, 2 * radius, colour);
            case Mark.Dot(double x, double y, double radius, int colour, var _) ->
                pen(colour, true).fill(new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius));
            case Mark.Plate(Mark.Rect box, double radius, int outline, double weight) ->
                outlined(
                        new RoundRectangle2D.Double(
                                box.x(), box.y(), box.width(), box.height(), 2 * radius, 2 * radius),
                        box.colour(),
                        outline,
                        weight);
            case Mark.Oval(Mark.Rect box, int outline, double weight) ->
                outlined(
                        new Ellipse2D.Double(box.x(), box.y(), box.width(), box.height()),
                        box.colour(),
                        outline,
                        weight);
            case Mark.Line line -> line(line.points(), line.colour(), line.weight(), line.dashed());
            case Mark.Area(double[] points, int colour, int outline)
            when outline == Mark.CLEAR -> pen(colour, points.length <= 6).fill(path(points));
            case Mark.Area(double[] points, int colour, int outline) -> {
                Path2D polygon = path(points);
                polygon.closePath();
                outlined(polygon, colour, outline, 1);
            }
            case Mark.Arrow arrow -> arrow(arrow);
            case Mark.Text text -> {
                graphics.setFont(new Font(
                                text.face() == Typeface.CODE ? Font.MONOSPACED : Font.SANS_SERIF,
                                text.face() == Typeface.NAME ? Font.BOLD : Font.PLAIN,
                                1)
                        .deriveFont((float) text.size()));
                double width = graphics.getFontMetrics()
                        .getStringBounds(text.text(), graphics)
                        .getWidth();
                pen(text.colour(), true).drawString(text.text(), (float) (text.x() - width * text.anchor()), (float)
                        Math.rint(text.y() + text.size() * 0.35));
            }
        }
    }

    private void outlined(Shape shape, int fill, int outline, double weight) {
        if (fill != Mark.CLEAR) {
            pen(fill, true).fill(shape);
        }
        graphics.setStroke(new BasicStroke((float) weight));
        pen(outline, true).draw(shape);
    }

    private void line(double[] points, int colour, double weight, boolean dashed) {
        if (points.length <= SMOOTH) {
            graphics.setStroke(new BasicStroke(
                    (float) weight,
                    BasicStroke.CAP_BUTT,
                    BasicStroke.JOIN_ROUND,
                    1,
                    dashed ? new float[] {5, 4} : null,
                    0));
            pen(colour, true).draw(path(points));
            return;
        }
        // Only step lines are so long.
        for (int i = 2; i < points.length; i += 2) {
            fill(
                    Math.min(points[i - 2], points[i]),
                    Math.min(points[i - 1], points[i + 1]) - weight / 2,
                    Math.abs(points[i] - points[i - 2]),
                    Math.abs(points[i + 1] - points[i - 1]) + weight,
                    colour);
        }
    }

    private void arrow(Mark.Arrow arrow) {
        double angle = Math.atan2(arrow.toY() - arrow.y(), arrow.toX() - arrow.x());
        graphics.setStroke(new BasicStroke(0.8f));
        pen(arrow.colour(), true).draw(new Line2D.Double(arrow.x(), arrow.y(), arrow.toX(), arrow.toY()));
        graphics.fill(path(new double[] {
            arrow.toX(),
            arrow.toY(),
            arrow.toX() - 6 * Math.cos(angle - 0.4),
            arrow.toY() - 6 * Math.sin(angle - 0.4),
            arrow.toX() - 6 * Math.cos(angle + 0.4),
            arrow.toY() - 6 * Math.sin(angle + 0.4)
        }));
    }

    /** On whole pixels, and at least one. */
    private void fill(double x, double y, double width, double height, int colour) {
        if (colour == Mark.CLEAR) {
            return;
        }
        long left = Math.round(x * scale);
        long top = Math.round(y * scale);
        long right = Math.min(Math.max(left + 1, Math.round((x + width) * scale)), clip.x + clip.width);
        long bottom = Math.min(Math.max(top + 1, Math.round((y + height) * scale)), clip.y + clip.height);
        left = Math.max(left, clip.x);
        int stride = image.getWidth();
        for (long row = Math.max(top, clip.y); row < bottom && left < right; row++) {
            Arrays.fill(pixels, (int) (row * stride + left), (int) (row * stride + right), colour);
        }
    }

    private Graphics2D pen(int colour, boolean smooth) {
        graphics.setColor(new Color(colour));
        graphics.setRenderingHint(
                RenderingHints.KEY_ANTIALIASING,
                smooth ? RenderingHints.VALUE_ANTIALIAS_ON : RenderingHints.VALUE_ANTIALIAS_OFF);
        return graphics;
    }

    private static Path2D path(double[] points) {
        Path2D path = new Path2D.Double(Path2D.WIND_EVEN_ODD, points.length / 2 + 1);
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            path.lineTo(points[i], points[i + 1]);
        }
        return path;
    }
}
