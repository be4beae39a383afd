package org.jeton.graphics;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A picture as SVG. Its data lies in an inner picture of the class {@code data}, which a page can stretch by its view
 * box: lines and dots keep their size.
 */
public final class SvgWriter {
    private static final String STYLE = "text{font-family:'DejaVu Sans',Verdana,sans-serif}"
            + ".l{fill:none;stroke-linejoin:round}.data .l{vector-effect:non-scaling-stroke}"
            + ".d{vector-effect:non-scaling-stroke;stroke-linecap:round}.c{fill:none;pointer-events:all}"
            + ".t{vector-effect:non-scaling-stroke;stroke-width:.7}"
            + "rect:not([stroke]){shape-rendering:crispEdges}";

    /** With more dots than this, only one in each square of so many pixels has a tool tip. */
    private static final int CROWD = 2500;

    private static final int SQUARE = 14;

    private final StringBuilder out = new StringBuilder();

    /** How many parts a pixel's width is written in. */
    private final int parts;

    private SvgWriter(int parts) {
        this.parts = parts;
    }

    /** {@code detail} is how far a page may stretch the data, which decides the precision of x positions. Marks carry their tool tips. */
    public static String of(Picture picture, String title, double detail) {
        SvgWriter svg = new SvgWriter(detail > 16 ? 1000 : detail > 1 ? 100 : 10);
        StringBuilder out = svg.out;
        out.append("<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" aria-label=\"")
                .append(escape(title))
                .append("\" viewBox=\"0 0 " + picture.width() + " " + picture.height() + "\"");
        out.append(picture.svgAttributes());
        out.append("><style>" + STYLE + "</style>");
        out.append(
                "<defs><marker id=\"head\" viewBox=\"0 0 6 6\" refX=\"6\" refY=\"3\" markerWidth=\"7\" markerHeight=\"7\""
                        + " orient=\"auto\"><path d=\"M0 0.7L6 3L0 5.3z\" fill=\"context-stroke\"/></marker></defs>");
        svg.add(new Mark.Rect(0, 0, picture.width(), picture.height(), picture.paper(), null));
        svg.group("frame", picture.frame());
        svg.group("axis", picture.timeAxis());
        Mark.Rect plot = picture.plot();
        out.append("<svg class=\"data\" preserveAspectRatio=\"none\"");
        svg.bounds(plot);
        out.append(" viewBox=\"" + plot.x() + " " + plot.y() + " " + plot.width() + " " + plot.height() + "\">");
        if (isCrowded(picture)) {
            svg.crowd(picture.data());
        } else {
            picture.data().forEach(svg::add);
        }
        return out.append("</svg></svg>").toString();
    }

    /** A quick lower bound on a picture's size. */
    public static long leastBytes(Picture picture) {
        return (isCrowded(picture) ? 10L : 60L) * picture.data().size();
    }

    private static boolean isCrowded(Picture picture) {
        return picture.data().size() > CROWD && picture.data().getFirst() instanceof Mark.Dot;
    }

    /** All dots of a colour are one path, and in each small square only one has a tool tip. */
    private void crowd(List<Mark> marks) {
        Map<Integer, List<Mark.Dot>> byColour = new LinkedHashMap<>();
        Map<List<Long>, Mark.Dot> tipped = new LinkedHashMap<>();
        for (Mark mark : marks) {
            if (mark instanceof Mark.Dot dot) {
                byColour.computeIfAbsent(dot.colour(), _ -> new ArrayList<>()).add(dot);
                tipped.put(List.of((long) (dot.x() / SQUARE), (long) (dot.y() / SQUARE)), dot);
            }
        }
        byColour.forEach((colour, dots) -> {
            out.append("<path class=\"d\" d=\"");
            for (Mark.Dot dot : dots) {
                out.append('M');
                number(dot.x(), parts);
                out.append(' ').append(Math.round(dot.y())).append("h0");
            }
            out.append('"');
            stroke(colour, 2 * dots.getFirst().radius());
            out.append("/>");
        });
        tipped.values().forEach(this::add);
        marks.stream().filter(mark -> !(mark instanceof Mark.Dot)).forEach(this::add);
    }

    /** Makes any text safe in an element or a quoted attribute of HTML or XML. */
    public static String escape(String text) {
        StringBuilder safe = new StringBuilder();
        text.codePoints().forEach(character -> {
            switch (character) {
                case '&' -> safe.append("&amp;");
                case '<' -> safe.append("&lt;");
                case '>' -> safe.append("&gt;");
                case '"' -> safe.append("&quot;");
                case '\'' -> safe.append("&#39;");
                default -> {
                    boolean allowed = character == '\n'
                            || (character >= ' '
                                    && Character.getType(character) != Character.SURROGATE
                                    && (character | 1) != 0xffff);
                    safe.appendCodePoint(allowed ? character : 0xfffd);
                }
            }
        });
        return safe.toString();
    }

    private void group(String name, List<Mark> marks) {
        out.append("<g class=\"").append(name).append("\">");
        marks.forEach(this::add);
        out.append("</g>");
    }

    private void add(Mark mark) {
        switch (mark) {
            case Mark.Rect box when box.colour() == Mark.CLEAR && box.tip() == null -> {}
            case Mark.Rect box
            when box.width() < 1 && box.colour() != Mark.CLEAR -> {
                // An outline that does not stretch keeps it in sight.
                box(box);
                out.append(" class=\"t\"");
                colour("stroke", box.colour());
                close("rect", mark);
            }
            case Mark.Rect box -> {
                box(box);
                close("rect", mark);
            }
            case Mark.Plate(Mark.Rect box, double radius, int outline, double weight) -> {
                box(box);
                attribute("rx", radius, 10);
                stroke(outline, weight);
                close("rect", mark);
            }
            case Mark.Oval(Mark.Rect box, int outline, double weight) -> {
                out.append("<ellipse");
                attribute("cx", box.x() + box.width() / 2, 10);
                attribute("cy", box.y() + box.height() / 2, 10);
                attribute("rx", box.width() / 2, 10);
                attribute("ry", box.height() / 2, 10);
                colour("fill", box.colour());
                stroke(outline, weight);
                close("ellipse", mark);
            }
            case Mark.Line(double[] points, int colour, double weight, boolean dashed) -> {
                path(dashed ? " class=\"l\" stroke-dasharray=\"5 4\"" : " class=\"l\"", points);
                stroke(colour, weight);
                close("path", mark);
            }
            case Mark.Area(double[] points, int colour, int outline) -> {
                path("", points);
                if (outline != Mark.CLEAR) {
                    out.insert(out.length() - 1, 'Z');
                    stroke(outline, 1);
                }
                colour("fill", colour);
                close("path", mark);
            }
            case Mark.Dot(double x, double y, double radius, int colour, var _) -> {
                path(" class=\"d\"", new double[] {x, y, x, y});
                stroke(colour, 2 * radius);
                close("path", mark);
            }
            case Mark.Arrow arrow -> {
                path(
                        " class=\"l\" marker-end=\"url(#head)\"",
                        new double[] {arrow.x(), arrow.y(), arrow.toX(), arrow.toY()});
                stroke(arrow.colour(), 0.8);
                close("path", mark);
            }
            case Mark.Text text -> text(text);
        }
    }

    private void text(Mark.Text text) {
        out.append("<text");
        attribute("x", text.x(), 10);
        attribute("y", text.y() + text.size() * 0.35, 10);
        attribute("font-size", text.size(), 10);
        colour("fill", text.colour());
        out.append(text.anchor() == 0 ? "" : text.anchor() == 1 ? " text-anchor=\"end\"" : " text-anchor=\"middle\"")
                .append(
                        switch (text.face()) {
                            case NAME -> " font-weight=\"bold\"";
                            case CODE -> " style=\"font-family:monospace\"";
                            case SMALL -> "";
                        })
                .append(" pointer-events=\"none\">")
                .append(escape(text.text()))
                .append("</text>");
    }

    private void box(Mark.Rect box) {
        out.append("<rect");
        bounds(box);
        if (box.colour() == Mark.CLEAR) {
            out.append(" class=\"c\"");
        } else {
            colour("fill", box.colour());
        }
    }

    private void bounds(Mark.Rect box) {
        attribute("x", box.x(), parts);
        attribute("y", box.y(), 10);
        attribute("width", Math.max(box.width(), 1.0 / parts), parts);
        attribute("height", box.height(), 10);
    }

    private void path(String attributes, double[] points) {
        out.append("<path").append(attributes).append(" d=\"");
        for (int i = 0; i < points.length; i += 2) {
            boolean level = i > 0 && points[i + 1] == points[i - 1];
            boolean upright = i > 0 && !level && points[i] == points[i - 2];
            out.append(i == 0 ? 'M' : level ? 'H' : upright ? 'V' : 'L');
            if (!upright) {
                number(points[i], parts);
            }
            if (!level) {
                out.append(upright ? "" : " ");
                number(points[i + 1], 10);
            }
        }
        out.append('"');
    }

    private void close(String element, Mark mark) {
        Mark.Tip tip = mark.tip();
        out.append(tip == null ? "/>" : "><title>" + escape(tip.text()) + "</title></" + element + ">");
    }

    private void stroke(int colour, double weight) {
        colour("stroke", colour);
        attribute("stroke-width", weight, 10);
    }

    private void colour(String name, int colour) {
        out.append(' ')
                .append(name)
                .append("=\"#")
                .append(HexFormat.of().toHexDigits(colour, 6))
                .append('"');
    }

    private void attribute(String name, double value, int precision) {
        out.append(' ').append(name).append("=\"");
        number(value, precision);
        out.append('"');
    }

    private void number(double value, int precision) {
        long scaled = Math.round(value * precision);
        if (scaled % precision == 0) {
            out.append(scaled / precision);
        } else {
            out.append((double) scaled / precision);
        }
    }
}
