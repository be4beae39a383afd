package org.jeton.ui.canvas.tool;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jeton.diagram.change.Reconnect;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.graphics.Mark;
import org.jeton.graphics.geometry.Point;
import org.jeton.ui.canvas.figure.MarkLayer;
import org.jeton.ui.canvas.scene.Scene;
import org.jspecify.annotations.Nullable;

/** Drags one end of an arc to another node of the same kind. */
public final class EndTracker extends Gesture {
    private final Element.Arc arc;
    private final boolean tail;

    public EndTracker(Scene scene, Element.Arc arc, boolean tail) {
        super(scene);
        this.arc = arc;
        this.tail = tail;
    }

    @Override
    protected List<Mark> feedback(@Nullable Point from, Point to) {
        var points = arc.path().points();
        var marks = new ArrayList<Mark>();
        marks.add(MarkLayer.line(List.of(tail ? points.getLast() : points.getFirst(), to)));
        scene.nodeAt(to)
                .filter(node -> moved(node).isPresent())
                .ifPresent(node -> marks.add(MarkLayer.frame(node.bounds().grown(4))));
        return marks;
    }

    @Override
    protected boolean release(Point from, Point to, boolean dragged) {
        scene.nodeAt(to)
                .flatMap(this::moved)
                .filter(_ -> dragged)
                .ifPresent(moved -> scene.host().submit(new Reconnect(arc.id(), moved)));
        return true;
    }

    private Optional<Id.Arc> moved(Element.Shape node) {
        return tail
                ? Id.Arc.between(node.id(), arc.id().target())
                : Id.Arc.between(arc.id().source(), node.id());
    }
}
