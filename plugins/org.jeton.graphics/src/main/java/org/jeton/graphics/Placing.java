package org.jeton.graphics;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Scales the marks of a net, and then moves them, so that they lie in a picture. */
public record Placing(double scale, double left, double top) {
    public double x(double x) {
        return left + scale * x;
    }

    public double y(double y) {
        return top + scale * y;
    }

    public double[] points(double[] points) {
        return IntStream.range(0, points.length)
                .mapToDouble(i -> i % 2 == 0 ? x(points[i]) : y(points[i]))
                .toArray();
    }

    /** The mark there, in other colours; a plate or an oval gets the tip. */
    public Mark place(Mark mark, IntUnaryOperator colours, Mark.@Nullable Tip tip) {
        return switch (mark) {
            case Mark.Plate(var box, double radius, int outline, double weight) ->
                new Mark.Plate(place(box, colours, tip), scale * radius, colours.applyAsInt(outline), scale * weight);
            case Mark.Oval(var box, int outline, double weight) ->
                new Mark.Oval(place(box, colours, tip), colours.applyAsInt(outline), scale * weight);
            case Mark.Area(var points, int colour, int outline) ->
                new Mark.Area(points(points), colours.applyAsInt(colour), colours.applyAsInt(outline));
            case Mark.Line(var points, int colour, double weight, boolean dashed) ->
                new Mark.Line(points(points), colours.applyAsInt(colour), weight, dashed);
            case Mark.Text(var text, double x, double y, double anchor, double size, var face, int colour) ->
                new Mark.Text(text, x(x), y(y), anchor, scale * size, face, colours.applyAsInt(colour));
            default -> throw new IllegalArgumentException("no net has a " + mark);
        };
    }

    private Mark.Rect place(Mark.Rect box, IntUnaryOperator colours, Mark.@Nullable Tip tip) {
        return new Mark.Rect(
                x(box.x()),
                y(box.y()),
                scale * box.width(),
                scale * box.height(),
                colours.applyAsInt(box.colour()),
                tip);
    }
}
