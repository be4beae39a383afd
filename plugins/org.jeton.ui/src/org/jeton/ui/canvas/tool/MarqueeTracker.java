package org.jeton.ui.canvas.tool;

import java.util.LinkedHashSet;
import java.util.List;
import org.eclipse.draw2d.Cursors;
import org.eclipse.jface.viewers.StructuredSelection;
import org.jeton.diagram.model.Element;
import org.jeton.graphics.Mark;
import org.jeton.graphics.geometry.Box;
import org.jeton.graphics.geometry.Point;
import org.jeton.ui.canvas.figure.MarkLayer;
import org.jeton.ui.canvas.scene.Scene;
import org.jspecify.annotations.Nullable;

/** Selects the shapes within a dragged rectangle; with Shift or Ctrl, in addition. A click selects nothing. */
public final class MarqueeTracker extends Gesture {
    public MarqueeTracker(Scene scene) {
        super(scene);
        setDefaultCursor(Cursors.ARROW);
        setDisabledCursor(Cursors.ARROW);
    }

    @Override
    protected List<Mark> feedback(@Nullable Point from, Point to) {
        return from == null ? List.of() : List.of(MarkLayer.frame(Box.spanning(from, to)));
    }

    @Override
    protected boolean release(Point from, Point to, boolean dragged) {
        var viewer = getCurrentViewer();
        var box = Box.spanning(from, to);
        var parts = new LinkedHashSet<Object>();
        if (getCurrentInput().isShiftKeyDown() || getCurrentInput().isControlKeyDown()) {
            List<?> selected = viewer.getSelectedEditParts();
            parts.addAll(selected);
        }
        scene.diagram().all(Element.Shape.class).stream()
                .filter(shape -> shape.id().isArea()
                        ? box.union(shape.bounds()).equals(box)
                        : box.contains(shape.bounds().centre()))
                .forEach(shape -> parts.add(viewer.getEditPartRegistry().get(shape.id())));
        viewer.setSelection(new StructuredSelection(parts.toArray()));
        return true;
    }
}
