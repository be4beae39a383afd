package org.jeton.ui.canvas.figure;

import java.util.List;
import java.util.Set;
import org.eclipse.draw2d.Figure;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;
import org.jeton.diagram.layout.Snap;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.picture.Notation;
import org.jeton.graphics.Ink;
import org.jeton.graphics.Mark;
import org.jeton.graphics.geometry.Box;
import org.jeton.graphics.geometry.Point;
import org.jeton.graphics.geometry.Polyline;

/** A figure of marks over the diagram: the translucent feedback of a gesture, or the overlay of a running net. */
public final class MarkLayer extends Figure {
    private static final int GUIDE_OVERSHOOT = 80;

    private final int alpha;
    private List<Mark> marks = List.of();

    /** An alpha of 255 is opaque. */
    public MarkLayer(int alpha) {
        this.alpha = alpha;
    }

    public static Mark line(List<Point> points) {
        return Mark.stroke(points, Ink.SELECTION, 2, false);
    }

    public static Mark frame(Box box) {
        return Mark.stroke(Polyline.around(box).points(), Ink.SELECTION, 1, false);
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
                .<Mark>map(centre -> Mark.stroke(
                        List.of(point.towards(centre, -GUIDE_OVERSHOOT, 0), centre.towards(point, -GUIDE_OVERSHOOT, 0)),
                        Ink.SELECTION,
                        1,
                        true))
                .toList();
    }

    public void show(List<Mark> wanted) {
        if (!wanted.equals(marks)) {
            marks = wanted;
            setBounds(wanted.stream()
                    .map(MarkPainter::bounds)
                    .reduce(Rectangle::getUnion)
                    .map(box -> box.getExpanded(3, 3))
                    .orElse(new Rectangle()));
            repaint();
        }
    }

    @Override
    protected void paintFigure(Graphics graphics) {
        graphics.setAlpha(alpha);
        MarkPainter.paint(graphics, marks);
    }
}
