package org.jeton.diagram.picture;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jeton.diagram.geometry.Box;
import org.jeton.diagram.geometry.Point;
import org.jeton.diagram.model.Typeface;

/** A diagram as an SVG document. */
final class SvgPicture {
    private final boolean dark;

    SvgPicture(boolean dark) {
        this.dark = dark;
    }

    String render(Box page, List<Mark> marks) {
        var svg = new StringBuilder(format(
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"%d %d %d %d\">\n",
                page.width(), page.height(), page.x(), page.y(), page.width(), page.height()));
        marks.forEach(mark -> svg.append("  ").append(element(mark)).append('\n'));
        return svg.append("</svg>\n").toString();
    }

    private String element(Mark mark) {
        return switch (mark) {
            case Mark.Oval(var box, var fill, var outline, int weight) ->
                format(
                        "<ellipse cx=\"%d\" cy=\"%d\" rx=\"%d\" ry=\"%d\" %s/>",
                        box.centre().x(),
                        box.centre().y(),
                        box.width() / 2,
                        box.height() / 2,
                        paint(fill, outline, weight));
            case Mark.Plate(var box, int radius, var fill, var outline, int weight) ->
                format(
                        "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\" %s/>",
                        box.x(), box.y(), box.width(), box.height(), radius, paint(fill, outline, weight));
            case Mark.Head(var points, var fill, var outline) ->
                format("<polygon points=\"%s\" %s/>", points(points), paint(fill, outline, 1));
            case Mark.Stroke(var points, var ink, int weight, boolean dashed) ->
                format(
                        "<polyline points=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"%d\"%s/>",
                        points(points), colour(ink), weight, dashed ? " stroke-dasharray=\"5 4\"" : "");
            case Mark.Words(var text, var centre, var typeface, var ink) ->
                format(
                        "<text x=\"%d\" y=\"%d\" text-anchor=\"middle\" font-size=\"%d\" %s fill=\"%s\">%s</text>",
                        centre.x(),
                        centre.y() + Math.round(typeface.pixels() * 0.35),
                        typeface.pixels(),
                        font(typeface),
                        colour(ink),
                        escape(text));
        };
    }

    private static String font(Typeface typeface) {
        return switch (typeface) {
            case NAME -> "font-family=\"sans-serif\" font-weight=\"bold\"";
            case CODE -> "font-family=\"monospace\"";
            case SMALL -> "font-family=\"sans-serif\"";
        };
    }

    private String paint(Ink fill, Ink outline, int weight) {
        return format("fill=\"%s\" stroke=\"%s\" stroke-width=\"%d\"", colour(fill), colour(outline), weight);
    }

    private String colour(Ink ink) {
        return format("#%06x", ink.rgb(dark));
    }

    private static String points(List<Point> points) {
        return points.stream().map(point -> point.x() + "," + point.y()).collect(Collectors.joining(" "));
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replaceAll("\\p{Cntrl}", " ");
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be this module's only need of Error Prone.
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
