package org.jeton.ui.canvas.policy;

import java.util.List;
import java.util.function.Supplier;
import org.eclipse.draw2d.Cursors;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.GraphicalEditPart;
import org.eclipse.gef.handles.AbstractHandle;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.picture.Notation;
import org.jeton.graphics.Ink;
import org.jeton.graphics.Mark;
import org.jeton.graphics.Typeface;
import org.jeton.graphics.geometry.Box;
import org.jeton.graphics.geometry.Point;
import org.jeton.ui.canvas.figure.FigureTip;
import org.jeton.ui.canvas.figure.MarkPainter;
import org.jeton.ui.canvas.scene.Scene;

/** A handle at a point of the diagram, of the same size at every zoom. */
final class Grip extends AbstractHandle {
    /** How a grip looks, and its radius. */
    enum Style {
        SOLID(4, ""),
        HOLLOW(4, ""),
        ARROW(8, "Drag to a node for an arc, or into empty space for the next node too"),
        TRACED(7, "Click to remove the tracing label"),
        UNTRACED(7, "Click to add a tracing label");

        private final int radius;
        private final String tip;

        Style(int radius, String tip) {
            this.radius = radius;
            this.tip = tip;
        }
    }

    /** Below this zoom a node's handles are hidden, since they would cover it and it could not be dragged. */
    private static final double SMALLEST_ZOOM = 0.4;

    private final Style style;
    private final Supplier<DragTracker> tracker;

    Grip(GraphicalEditPart owner, Scene scene, Point at, Style style, Supplier<DragTracker> tracker) {
        super(
                owner,
                grip -> {
                    grip.setVisible(!(owner.getModel() instanceof Id.Shape shape && !shape.isArea())
                            || MarkPainter.zoom(owner.getFigure()) >= SMALLEST_ZOOM);
                    var centre = scene.toViewer(at);
                    grip.translateToRelative(centre);
                    grip.setBounds(new Rectangle(centre.x, centre.y, 0, 0).expand(style.radius + 2, style.radius + 2));
                },
                Cursors.HAND);
        this.style = style;
        this.tracker = tracker;
        if (!style.tip.isEmpty()) {
            setToolTip(FigureTip.of(style.tip));
        }
    }

    @Override
    protected DragTracker createDragTracker() {
        return tracker.get();
    }

    @Override
    protected void paintFigure(Graphics graphics) {
        var centre = new Point(getBounds().getCenter().x, getBounds().getCenter().y);
        var disc = Box.spanning(centre, centre).grown(style.radius);
        var solid = Mark.oval(disc, Ink.SELECTION, Ink.SELECTION, 1);
        List<Mark> marks =
                switch (style) {
                    case SOLID -> List.of(solid);
                    case HOLLOW -> List.of(Mark.oval(disc, Ink.PAPER, Ink.SELECTION, 1));
                    case ARROW ->
                        List.of(
                                solid,
                                Mark.head(
                                        List.of(centre.plus(4, 0), centre.plus(-2, 4), centre.plus(-2, -4)),
                                        Ink.PAPER,
                                        Ink.PAPER));
                    case TRACED -> Notation.badge(centre, "T", Ink.BADGE);
                    case UNTRACED ->
                        List.of(
                                Mark.oval(disc, Ink.PAPER, Ink.HINT, 1),
                                Mark.words("T", centre, Typeface.SMALL, Ink.FAINT));
                };
        MarkPainter.paint(graphics, marks);
    }
}
