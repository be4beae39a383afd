package org.jeton.ui.canvas.tool;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jeton.diagram.change.AddNode;
import org.jeton.diagram.change.Connect;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.Plan;
import org.jeton.diagram.edit.Refusal;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.graphics.Ink;
import org.jeton.graphics.Mark;
import org.jeton.graphics.geometry.Point;
import org.jeton.ui.canvas.figure.MarkLayer;
import org.jeton.ui.canvas.scene.Scene;
import org.jspecify.annotations.Nullable;

/** Draws an arc by a drag or two clicks. One that ends in empty space makes the next node there. */
public final class ArcTool extends Gesture {
    private final Id.@Nullable Shape fixedSource;

    /** Without a source, the arc starts at the node under the pointer. */
    public ArcTool(Scene scene, Id.@Nullable Shape source) {
        super(scene);
        this.fixedSource = source;
    }

    @Override
    protected List<Mark> feedback(@Nullable Point from, Point to) {
        var source = Optional.ofNullable(from).flatMap(point -> node(fixedSource, point));
        var target = scene.nodeAt(to);
        if (source.isEmpty()) {
            return target.map(node -> List.of(MarkLayer.frame(node.bounds().grown(4))))
                    .orElse(List.of());
        }
        var start = source.get().bounds().centre();
        var marks = new ArrayList<Mark>();
        if (target.isEmpty()) {
            var snap = snap(to);
            marks.addAll(MarkLayer.guides(snap));
            marks.add(MarkLayer.line(List.of(start, snap.point())));
            marks.addAll(MarkLayer.node(!source.get().id().isPlace(), snap.point()));
        } else if (Id.Arc.between(source.get().id(), target.get().id()).isPresent()) {
            marks.add(MarkLayer.line(List.of(start, target.get().bounds().centre())));
            marks.add(MarkLayer.frame(target.get().bounds().grown(4)));
        } else {
            marks.add(Mark.stroke(List.of(start, to), Ink.ERROR, 1, true));
        }
        return marks;
    }

    @Override
    protected boolean release(Point from, Point to, boolean dragged) {
        var source = node(fixedSource, from).map(Element.Shape::id);
        var target = scene.nodeAt(to).map(Element.Shape::id);
        if (source.isEmpty()) {
            return true;
        }
        if (!dragged || target.equals(source)) {
            return fixedSource != null;
        }
        scene.host()
                .submit(target.<Change>map(node -> Id.Arc.between(source.get(), node)
                                .<Change>map(Connect::new)
                                .orElse(ArcTool::refuse))
                        .orElseGet(() -> AddNode.after(source.get(), snap(to).point())));
        return true;
    }

    private static Plan refuse(EditableNet source) {
        throw new Refusal("An arc joins a place and a transition.");
    }
}
