package org.jeton.diagram.picture;

import java.util.List;
import org.jeton.diagram.geometry.Box;
import org.jeton.diagram.geometry.Point;
import org.jeton.diagram.model.Typeface;

/** One stroke of the pen. An outline is {@code weight} pixels wide. */
public sealed interface Mark {
    /** A filled and outlined ellipse. */
    record Oval(Box box, Ink fill, Ink outline, int weight) implements Mark {}

    /** A filled and outlined rectangle with round corners. */
    record Plate(Box box, int radius, Ink fill, Ink outline, int weight) implements Mark {}

    /** A filled and outlined polygon. */
    record Head(List<Point> points, Ink fill, Ink outline) implements Mark {}

    /** An open line. */
    record Stroke(List<Point> points, Ink ink, int weight, boolean dashed) implements Mark {}

    /** One line of text, centred on a point. */
    record Words(String text, Point centre, Typeface typeface, Ink ink) implements Mark {}
}
