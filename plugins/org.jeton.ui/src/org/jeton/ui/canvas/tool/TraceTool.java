package org.jeton.ui.canvas.tool;

import java.util.ArrayList;
import java.util.List;
import org.jeton.diagram.change.SetTraced;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.picture.Notation;
import org.jeton.graphics.Mark;
import org.jeton.graphics.geometry.Point;
import org.jeton.ui.canvas.figure.MarkLayer;
import org.jeton.ui.canvas.scene.Scene;
import org.jspecify.annotations.Nullable;

/** Gives a node a tracing label by a click, or takes it away. */
public final class TraceTool extends Gesture {
    private final Id.@Nullable Shape fixedNode;

    /** Without a node, it works on the one under the pointer. */
    public TraceTool(Scene scene, Id.@Nullable Shape node) {
        super(scene);
        this.fixedNode = node;
    }

    @Override
    protected List<Mark> feedback(@Nullable Point from, Point to) {
        var marks = new ArrayList<Mark>();
        node(fixedNode, to).ifPresent(node -> {
            marks.add(MarkLayer.frame(node.bounds().grown(4)));
            marks.addAll(Notation.traceBadge(node));
        });
        return marks;
    }

    @Override
    protected boolean release(Point from, Point to, boolean dragged) {
        node(fixedNode, to)
                .filter(_ -> !dragged)
                .ifPresent(node -> scene.host().submit(new SetTraced(node.id().name(), !node.isTraced())));
        return true;
    }
}
