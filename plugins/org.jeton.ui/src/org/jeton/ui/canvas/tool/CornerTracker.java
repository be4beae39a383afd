package org.jeton.ui.canvas.tool;

import java.util.List;
import org.jeton.diagram.change.Resize;
import org.jeton.diagram.layout.Snap;
import org.jeton.diagram.model.Element;
import org.jeton.graphics.Mark;
import org.jeton.graphics.geometry.Box;
import org.jeton.graphics.geometry.Point;
import org.jeton.graphics.geometry.Size;
import org.jeton.ui.canvas.figure.MarkLayer;
import org.jeton.ui.canvas.scene.Scene;
import org.jspecify.annotations.Nullable;

/** Resizes a shape by one corner. An area keeps the opposite corner; a transition keeps its centre, and so its arcs stay straight. */
public final class CornerTracker extends Gesture {
    private static final Size SMALLEST = new Size(40, 30);

    private final Element.Shape shape;
    private final Point opposite;

    public CornerTracker(Scene scene, Element.Shape shape, Point opposite) {
        super(scene);
        this.shape = shape;
        this.opposite = opposite;
    }

    @Override
    protected List<Mark> feedback(@Nullable Point from, Point to) {
        return List.of(MarkLayer.frame(bounds(to)));
    }

    @Override
    protected boolean release(Point from, Point to, boolean dragged) {
        if (dragged) {
            scene.host().submit(new Resize(shape.id(), bounds(to)));
        }
        return true;
    }

    private Box bounds(Point corner) {
        if (shape.id().isArea()) {
            var box = Box.spanning(opposite, Snap.onGrid(corner));
            return Box.at(box.corner(), box.size().atLeast(SMALLEST));
        }
        var half = Box.spanning(shape.bounds().centre(), corner);
        return Box.around(
                shape.bounds().centre(),
                new Size(Snap.onGrid(2 * half.width()), Snap.onGrid(2 * half.height())).atLeast(SMALLEST));
    }
}
