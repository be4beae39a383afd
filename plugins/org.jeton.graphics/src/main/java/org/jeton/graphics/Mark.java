package org.jeton.graphics;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jeton.graphics.geometry.Box;
import org.jeton.graphics.geometry.Point;
import org.jspecify.annotations.Nullable;

/**
 * One stroke of a net or a chart. Positions are pixels from the top left. A colour is 0xRRGGBB or an {@link Ink#colour}.
 * The static methods make the marks of nets, which lie on whole pixels and follow the theme.
 */
@SuppressWarnings("ArrayRecordComponent")
public sealed interface Mark {
    /** As a colour: nothing is painted, but the pointer can find it. */
    int CLEAR = -1;

    /** What a mark stands for. */
    interface Tip {
        /** For a tool tip; it may have several lines. */
        String text();
    }

    /** What the pointer finds there. */
    default @Nullable Tip tip() {
        return null;
    }

    /** A filled rectangle. */
    record Rect(
            double x,
            double y,
            double width,
            double height,
            int colour,
            @Nullable Tip tip) implements Mark {}

    /** An outlined rectangle whose corners have a radius. */
    record Plate(Rect box, double radius, int outline, double weight) implements Mark {
        @Override
        public @Nullable Tip tip() {
            return box.tip();
        }
    }

    /** An outlined ellipse that fills a rectangle. */
    record Oval(Rect box, int outline, double weight) implements Mark {
        @Override
        public @Nullable Tip tip() {
            return box.tip();
        }
    }

    /** An open line through points, given as x and y in turn. */
    record Line(double[] points, int colour, double weight, boolean dashed) implements Mark {
        public Line(double[] points, int colour, double weight) {
            this(points, colour, weight, false);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Line line
                    && Arrays.equals(points, line.points)
                    && colour == line.colour
                    && Double.compare(weight, line.weight) == 0
                    && dashed == line.dashed;
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(points);
        }
    }

    /** A filled polygon, with a thin outline unless that is {@link #CLEAR}. */
    record Area(double[] points, int colour, int outline) implements Mark {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Area area
                    && Arrays.equals(points, area.points)
                    && colour == area.colour
                    && outline == area.outline;
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(points);
        }
    }

    /** A filled circle. */
    record Dot(
            double x,
            double y,
            double radius,
            int colour,
            @Nullable Tip tip) implements Mark {}

    /** A thin line with a head. */
    record Arrow(
            double x,
            double y,
            double toX,
            double toY,
            int colour,
            @Nullable Tip tip) implements Mark {}

    /** A line of text with its middle at {@code y}; {@code anchor} is 0 if it starts at {@code x}, and 1 if it ends there. */
    record Text(String text, double x, double y, double anchor, double size, Typeface face, int colour)
            implements Mark {
        /** The size of a chart's labels. */
        public static final double SIZE = 11;

        public Text(String text, double x, double y, double anchor, double size, boolean bold, int colour) {
            this(text, x, y, anchor, size, bold ? Typeface.NAME : Typeface.SMALL, colour);
        }

        /** A generous estimate, so that a chart is the same with any font. */
        public static double width(String text, double size) {
            return text.length() * size * 0.63;
        }

        /** The text, cut to fit a width at the usual size. */
        public static String fit(String text, double width) {
            int most = Math.max(1, (int) (width / width("x", SIZE)));
            String line = text.replaceAll("\\p{Cntrl}", " ");
            if (line.length() <= most) {
                return line;
            }
            return line.substring(0, most > 1 && Character.isHighSurrogate(line.charAt(most - 2)) ? most - 2 : most - 1)
                    + "…";
        }
    }

    static Mark oval(Box box, Ink fill, Ink outline, int weight) {
        return new Oval(filled(box, fill), outline.colour(), weight);
    }

    static Mark plate(Box box, int radius, Ink fill, Ink outline, int weight) {
        return new Plate(filled(box, fill), radius, outline.colour(), weight);
    }

    /** The head of an arrow. */
    static Mark head(List<Point> points, Ink fill, Ink outline) {
        return new Area(flat(points), fill.colour(), outline.colour());
    }

    static Mark stroke(List<Point> points, Ink ink, int weight, boolean dashed) {
        return new Line(flat(points), ink.colour(), weight, dashed);
    }

    /** One line of text, centred on a point. */
    static Mark words(String text, Point centre, Typeface face, Ink ink) {
        return new Text(text, centre.x(), centre.y(), 0.5, face.pixels(), face, ink.colour());
    }

    private static Rect filled(Box box, Ink fill) {
        return new Rect(box.x(), box.y(), box.width(), box.height(), fill.colour(), null);
    }

    /** As x and y in turn. */
    static double[] flat(List<Point> points) {
        return points.stream()
                .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y()))
                .toArray();
    }
}
