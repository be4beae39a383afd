package org.jeton.ui.canvas.tool;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jeton.diagram.change.AddNode;
import org.jeton.diagram.change.AddSubnet;
import org.jeton.diagram.edit.Change;
import org.jeton.graphics.Mark;
import org.jeton.graphics.geometry.Point;
import org.jeton.ui.canvas.figure.MarkLayer;
import org.jeton.ui.canvas.scene.Scene;
import org.jspecify.annotations.Nullable;

/** Adds a node where the user clicks. */
public final class NodeTool extends Gesture {
    private final boolean place;

    private final Function<Point, Change> adding;

    public NodeTool(Scene scene, boolean place) {
        super(scene);
        this.place = place;
        adding = place ? AddNode::place : AddNode::transition;
    }

    /** For a subnet of a module. */
    public NodeTool(Scene scene, String module) {
        super(scene);
        place = false;
        adding = centre -> new AddSubnet(module, centre);
    }

    @Override
    protected List<Mark> feedback(@Nullable Point from, Point to) {
        var snap = snap(to);
        var marks = new ArrayList<>(MarkLayer.guides(snap));
        marks.addAll(MarkLayer.node(place, snap.point()));
        return marks;
    }

    @Override
    protected boolean release(Point from, Point to, boolean dragged) {
        var centre = snap(to).point();
        scene.host().submit(adding.apply(centre));
        return true;
    }
}
