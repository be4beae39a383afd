package org.jeton.ui.canvas.policy;

import java.util.List;
import java.util.function.Supplier;
import org.eclipse.draw2d.Cursors;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.GraphicalEditPart;
import org.eclipse.gef.handles.AbstractHandle;
import org.jeton.diagram.geometry.Box;
import org.jeton.diagram.geometry.Point;
import org.jeton.diagram.picture.Ink;
import org.jeton.diagram.picture.Mark;
import org.jeton.ui.canvas.figure.Marks;
import org.jeton.ui.canvas.scene.Scene;

/** A handle at a point of the diagram, of the same size at every zoom. */
final class Grip extends AbstractHandle {
    /** How a grip looks, and its radius. */
    enum Style {
        SOLID(4),
        HOLLOW(4),
        ARROW(8);

        private final int radius;

        Style(int radius) {
            this.radius = radius;
        }
    }

    private final Style style;
    private final Supplier<DragTracker> tracker;

    Grip(GraphicalEditPart owner, Scene scene, Point at, Style style, Supplier<DragTracker> tracker) {
        super(
                owner,
                grip -> {
                    var centre = scene.toViewer(at);
                    grip.translateToRelative(centre);
                    grip.setBounds(new Rectangle(centre.x, centre.y, 0, 0).expand(style.radius + 2, style.radius + 2));
                },
                Cursors.HAND);
        this.style = style;
        this.tracker = tracker;
    }

    @Override
    protected DragTracker createDragTracker() {
        return tracker.get();
    }

    @Override
    protected void paintFigure(Graphics graphics) {
        var centre = new Point(getBounds().getCenter().x, getBounds().getCenter().y);
        var disc = Box.spanning(centre, centre).grown(style.radius);
        Marks.paint(
                graphics,
                List.of(new Mark.Oval(disc, style == Style.HOLLOW ? Ink.PAPER : Ink.SELECTION, Ink.SELECTION, 1)));
        if (style == Style.ARROW) {
            Marks.paint(
                    graphics,
                    List.of(new Mark.Head(
                            List.of(centre.plus(4, 0), centre.plus(-2, 4), centre.plus(-2, -4)),
                            Ink.PAPER,
                            Ink.PAPER)));
        }
    }
}
