package org.jeton.ui.canvas.tool;

import java.util.List;
import org.jeton.diagram.change.AddArea;
import org.jeton.diagram.layout.Snap;
import org.jeton.diagram.model.Element;
import org.jeton.graphics.Mark;
import org.jeton.graphics.geometry.Box;
import org.jeton.graphics.geometry.Point;
import org.jeton.graphics.geometry.Size;
import org.jeton.ui.canvas.figure.MarkLayer;
import org.jeton.ui.canvas.scene.Scene;
import org.jspecify.annotations.Nullable;

/** Adds an area: as dragged out, or of the usual size on a click. */
public final class AreaTool extends Gesture {
    private static final Size SMALLEST = new Size(100, 80);

    public AreaTool(Scene scene) {
        super(scene);
    }

    @Override
    protected List<Mark> feedback(@Nullable Point from, Point to) {
        return from == null ? List.of() : List.of(MarkLayer.frame(Box.spanning(Snap.onGrid(from), Snap.onGrid(to))));
    }

    @Override
    protected boolean release(Point from, Point to, boolean dragged) {
        var box = dragged
                ? Box.spanning(Snap.onGrid(from), Snap.onGrid(to))
                : Box.around(Snap.onGrid(to), Element.Area.SIZE);
        scene.host().submit(new AddArea(Box.at(box.corner(), box.size().atLeast(SMALLEST))));
        return true;
    }
}
