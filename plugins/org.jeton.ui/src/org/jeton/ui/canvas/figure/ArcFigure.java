package org.jeton.ui.canvas.figure;

import java.util.function.Predicate;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.PolylineConnection;
import org.eclipse.draw2d.geometry.Rectangle;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.picture.Notation;
import org.jeton.graphics.geometry.Point;
import org.jspecify.annotations.Nullable;

/** An arc. Its path comes from the diagram, so no router has a say. */
public final class ArcFigure extends PolylineConnection {
    private static final int REACH = 5;

    private final Predicate<Point> onNode;
    private @Nullable Appearance appearance;
    private Rectangle reach = new Rectangle();

    /** Where the arc crosses a node, a click is meant for the node. */
    public ArcFigure(Predicate<Point> onNode) {
        this.onNode = onNode;
    }

    public void show(Appearance wanted) {
        if (!wanted.equals(appearance) && wanted.element() instanceof Element.Arc arc) {
            erase();
            appearance = wanted;
            reach = MarkPainter.rectangle(arc.bounds().grown(2 * Notation.OVERHANG));
            setPoints(MarkPainter.points(arc.path().points()));
            setToolTip(wanted.toolTip());
            fireFigureMoved();
            repaint();
        }
    }

    @Override
    public void layout() {}

    @Override
    public Rectangle getBounds() {
        // The superclass's constructor asks too, before the fields are set.
        return appearance == null ? new Rectangle() : reach;
    }

    @Override
    public boolean containsPoint(int x, int y) {
        return reach.contains(x, y)
                && appearance != null
                && appearance.element() instanceof Element.Arc arc
                && arc.path().segments().stream().anyMatch(piece -> piece.distanceTo(new Point(x, y)) <= REACH)
                && !onNode.test(new Point(x, y));
    }

    @Override
    public void paintFigure(Graphics graphics) {
        if (appearance != null) {
            appearance.paint(graphics, MarkPainter.zoom(this));
        }
    }
}
