package org.jeton.diagram.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;
import org.jeton.diagram.geometry.Box;
import org.jeton.diagram.geometry.Point;
import org.jeton.diagram.model.Typeface;

/** A diagram as a PNG image, at twice its size so that it stays sharp on dense screens. */
final class PngPicture {
    /** A larger picture is scaled down, to bound the memory that it takes. */
    private static final double MAX_PIXELS = 40e6;

    private final boolean dark;

    PngPicture(boolean dark) {
        this.dark = dark;
    }

    byte[] render(Box page, List<Mark> marks) throws IOException {
        double scale = Math.min(2, Math.sqrt(MAX_PIXELS / page.width() / page.height()));
        var image = new BufferedImage(
                (int) Math.ceil(page.width() * scale),
                (int) Math.ceil(page.height() * scale),
                BufferedImage.TYPE_INT_RGB);
        var graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.scale(scale, scale);
        graphics.translate(-page.x(), -page.y());
        marks.forEach(mark -> paint(graphics, mark));
        graphics.dispose();
        var bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return bytes.toByteArray();
    }

    private void paint(Graphics2D graphics, Mark mark) {
        switch (mark) {
            case Mark.Oval(var box, var fill, var outline, int weight) ->
                paint(
                        graphics,
                        new Ellipse2D.Double(box.x(), box.y(), box.width(), box.height()),
                        fill,
                        outline,
                        weight);
            case Mark.Plate(var box, int radius, var fill, var outline, int weight) -> {
                var plate = new RoundRectangle2D.Double(
                        box.x(), box.y(), box.width(), box.height(), 2.0 * radius, 2.0 * radius);
                paint(graphics, plate, fill, outline, weight);
            }
            case Mark.Head(var points, var fill, var outline) -> {
                var head = path(points);
                head.closePath();
                paint(graphics, head, fill, outline, 1);
            }
            case Mark.Stroke(var points, var ink, int weight, boolean dashed) -> {
                graphics.setColor(new Color(ink.rgb(dark)));
                graphics.setStroke(new BasicStroke(
                        weight,
                        BasicStroke.CAP_BUTT,
                        BasicStroke.JOIN_ROUND,
                        1,
                        dashed ? new float[] {5, 4} : null,
                        0));
                graphics.draw(path(points));
            }
            case Mark.Words(var text, var centre, var typeface, var ink) -> {
                graphics.setColor(new Color(ink.rgb(dark)));
                graphics.setFont(new Font(
                        typeface == Typeface.CODE ? Font.MONOSPACED : Font.SANS_SERIF,
                        typeface == Typeface.NAME ? Font.BOLD : Font.PLAIN,
                        typeface.pixels()));
                float width = (float) graphics.getFontMetrics()
                        .getStringBounds(text, graphics)
                        .getWidth();
                graphics.drawString(text, centre.x() - width / 2, centre.y() + typeface.pixels() * 0.35f);
            }
        }
    }

    private void paint(Graphics2D graphics, Shape shape, Ink fill, Ink outline, int weight) {
        graphics.setColor(new Color(fill.rgb(dark)));
        graphics.fill(shape);
        graphics.setColor(new Color(outline.rgb(dark)));
        graphics.setStroke(new BasicStroke(weight));
        graphics.draw(shape);
    }

    private static Path2D path(List<Point> points) {
        var path = new Path2D.Double();
        path.moveTo(points.getFirst().x(), points.getFirst().y());
        points.stream().skip(1).forEach(point -> path.lineTo(point.x(), point.y()));
        return path;
    }
}
