package org.jeton.analysis.chart;

import org.jspecify.annotations.Nullable;

/** One stroke of a chart. Positions are pixels from the top left, and colours are 0xRRGGBB. */
@SuppressWarnings("ArrayRecordComponent")
public sealed interface ChartMark {
    /** As a colour: nothing is painted, but the pointer can find it. */
    int CLEAR = -1;

    /** What the pointer finds there. */
    default @Nullable Hit hit() {
        return null;
    }

    /** A filled rectangle. */
    record Box(
            double x,
            double y,
            double width,
            double height,
            int colour,
            @Nullable Hit hit) implements ChartMark {}

    /** An outlined rectangle whose corners have a radius; half its size makes it an ellipse. */
    record Plate(Box box, double radius, int outline, double weight) implements ChartMark {
        @Override
        public @Nullable Hit hit() {
            return box.hit();
        }
    }

    /** An open line through points, given as x and y in turn. */
    record Line(double[] points, int colour, double weight) implements ChartMark {}

    /** A filled polygon. */
    record Area(double[] points, int colour) implements ChartMark {}

    /** A filled circle. */
    record Dot(
            double x,
            double y,
            double radius,
            int colour,
            @Nullable Hit hit) implements ChartMark {}

    /** A thin line with a head. */
    record Arrow(
            double x,
            double y,
            double toX,
            double toY,
            int colour,
            @Nullable Hit hit) implements ChartMark {}

    /** A line of text with its middle at {@code y}; {@code anchor} is 0 if it starts at {@code x}, and 1 if it ends there. */
    record Text(String text, double x, double y, double anchor, double size, boolean bold, int colour)
            implements ChartMark {
        /** The size of a chart's labels. */
        public static final double SIZE = 11;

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
}
