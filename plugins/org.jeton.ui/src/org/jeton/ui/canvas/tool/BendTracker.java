package org.jeton.ui.canvas.tool;

import java.util.ArrayList;
import java.util.List;
import org.jeton.diagram.change.Bend;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.graphics.Mark;
import org.jeton.graphics.geometry.Point;
import org.jeton.graphics.geometry.Polyline;
import org.jeton.ui.canvas.figure.MarkLayer;
import org.jeton.ui.canvas.scene.Scene;
import org.jspecify.annotations.Nullable;

/** Drags a bend point, or a new one out of a segment. A bend that comes to lie in line is dropped. */
public final class BendTracker extends Gesture {
    private static final int IN_LINE = 6;

    private final Element.Arc arc;
    private final int index;
    private final boolean fresh;

    /** {@code index} counts among the arc's points, the ends included; a fresh bend goes before that point. */
    public BendTracker(Scene scene, Element.Arc arc, int index, boolean fresh) {
        super(scene);
        this.arc = arc;
        this.index = index;
        this.fresh = fresh;
    }

    @Override
    protected List<Mark> feedback(@Nullable Point from, Point to) {
        return List.of(MarkLayer.line(path(to).points()));
    }

    @Override
    protected boolean release(Point from, Point to, boolean dragged) {
        if (dragged) {
            scene.host().submit(new Bend(arc.id(), List.copyOf(path(to).bends())));
        }
        return true;
    }

    /** The first click of the two has put a handle under the pointer, which must not hide the arc. */
    @Override
    protected boolean handleDoubleClick(int button) {
        if (button == 1) {
            scene.host().edit(arc.id(), null);
        }
        return true;
    }

    private Polyline path(Point to) {
        var points = new ArrayList<>(arc.path().points());
        if (!fresh) {
            points.remove(index);
        }
        var before = index == 1 ? centre(arc.id().source()) : points.get(index - 1);
        var after = index == points.size() - 1 ? centre(arc.id().target()) : points.get(index);
        if (new Polyline.Segment(before, after).distanceTo(to) > IN_LINE) {
            points.add(index, snap(to).point());
        }
        return new Polyline(points);
    }

    private Point centre(Id.Shape node) {
        return scene.diagram().find(node).orElse(arc).bounds().centre();
    }
}
