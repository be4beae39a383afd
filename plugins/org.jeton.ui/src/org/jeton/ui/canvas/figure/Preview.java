package org.jeton.ui.canvas.figure;

import java.util.List;
import java.util.Set;
import org.eclipse.draw2d.Figure;
import org.eclipse.draw2d.Graphics;
import org.jeton.diagram.geometry.Box;
import org.jeton.diagram.geometry.Point;
import org.jeton.diagram.geometry.Polyline;
import org.jeton.diagram.layout.Snap;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.picture.Ink;
import org.jeton.diagram.picture.Mark;
import org.jeton.diagram.picture.Notation;

/** Marks over the diagram: translucent ones that show what a gesture would do, or a state. */
public final class Preview extends Figure {
    private static final int GUIDE_OVERSHOOT = 80;

    private final int alpha;
    private List<Mark> marks = List.of();

    /** An alpha of 255 is opaque. */
    public Preview(int alpha) {
        this.alpha = alpha;
    }

    public static Mark line(List<Point> points) {
        return new Mark.Stroke(points, Ink.SELECTION, 2, false);
    }

    public static Mark frame(Box box) {
        var corners = List.of(
                box.corner(),
                new Point(box.right(), box.y()),
                new Point(box.right(), box.bottom()),
                new Point(box.x(), box.bottom()),
                box.corner());
        return new Mark.Stroke(corners, Ink.SELECTION, 1, false);
    }

    /** The outline of a node that is yet to be made. */
    public static List<Mark> node(boolean place, Point centre) {
        return Notation.marks(
                place
                        ? new Element.Place(Id.place(""), Box.around(centre, Element.Place.SIZE), Set.of())
                        : new Element.Transition(
                                Id.transition(""), Box.around(centre, Element.Transition.SIZE), "", "", Set.of()));
    }

    /** Lines from a snapped point through the nodes that it lines up with. */
    public static List<Mark> guides(Snap snap) {
        var point = snap.point();
        return snap.inLineWith().stream()
                .filter(centre -> !centre.equals(point))
                .<Mark>map(centre -> new Mark.Stroke(
                        List.of(point.towards(centre, -GUIDE_OVERSHOOT, 0), centre.towards(point, -GUIDE_OVERSHOOT, 0)),
                        Ink.SELECTION,
                        1,
                        true))
                .toList();
    }

    public void show(List<Mark> wanted) {
        if (!wanted.equals(marks)) {
            marks = wanted;
            setBounds(Marks.rectangle(wanted.stream()
                    .map(Preview::bounds)
                    .reduce(Box::union)
                    .map(box -> box.grown(3))
                    .orElse(new Box(0, 0, 0, 0))));
            repaint();
        }
    }

    @Override
    protected void paintFigure(Graphics graphics) {
        graphics.setAlpha(alpha);
        Marks.paint(graphics, marks);
    }

    private static Box bounds(Mark mark) {
        return switch (mark) {
            case Mark.Oval oval -> oval.box();
            case Mark.Plate plate -> plate.box();
            case Mark.Head head -> new Polyline(head.points()).bounds();
            case Mark.Stroke stroke -> new Polyline(stroke.points()).bounds();
            case Mark.Words words -> Box.around(words.centre(), words.typeface().measure(List.of(words.text())));
        };
    }
}
