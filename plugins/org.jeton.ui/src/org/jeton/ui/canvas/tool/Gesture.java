package org.jeton.ui.canvas.tool;

import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.Cursors;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.tools.TargetingTool;
import org.jeton.diagram.layout.Snap;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.graphics.Mark;
import org.jeton.graphics.geometry.Point;
import org.jeton.ui.canvas.scene.Scene;
import org.jspecify.annotations.Nullable;

/** A press, a drag and a release, in the diagram's coordinates, with feedback on the way. Escape abandons it. */
abstract class Gesture extends TargetingTool implements DragTracker {
    protected final Scene scene;
    private @Nullable Point start;

    Gesture(Scene scene) {
        this.scene = scene;
        setDefaultCursor(Cursors.CROSS);
        setDisabledCursor(Cursors.CROSS);
    }

    /** What to show; {@code from} is null while no button has been pressed. */
    protected abstract List<Mark> feedback(@Nullable Point from, Point to);

    /** Ends the gesture, or returns false to let it go on until the next click. */
    protected abstract boolean release(Point from, Point to, boolean dragged);

    /** The node whose handle has started the gesture, or without one the node at a point. */
    protected final Optional<Element.Shape> node(Id.@Nullable Shape fixed, Point point) {
        return fixed == null ? scene.nodeAt(point) : scene.diagram().find(fixed).map(Element.Shape.class::cast);
    }

    /** Alt turns snapping off. */
    protected final Snap snap(Point point) {
        return getCurrentInput().isAltKeyDown() ? Snap.free(point) : Snap.of(point, scene.diagram(), List.of());
    }

    @Override
    public void deactivate() {
        start = null;
        scene.feedback().show(List.of());
        super.deactivate();
    }

    @Override
    protected String getCommandName() {
        return "gesture";
    }

    @Override
    protected boolean handleButtonDown(int button) {
        if (button != 1) {
            end();
        } else if (start == null) {
            start = here();
        }
        return true;
    }

    @Override
    protected boolean handleButtonUp(int button) {
        var from = start;
        if (button == 1
                && from != null
                && release(from, here(), scene.toViewer(from).getDistance(getLocation()) > 4)) {
            end();
        }
        return true;
    }

    @Override
    protected boolean handleMove() {
        scene.feedback().show(feedback(start, here()));
        return true;
    }

    @Override
    protected boolean handleDrag() {
        updateAutoexposeHelper();
        return handleMove();
    }

    @Override
    protected void handleAutoexpose() {
        handleMove();
    }

    @Override
    protected boolean handleViewerExited() {
        if (start == null) {
            scene.feedback().show(List.of());
        }
        return true;
    }

    private void end() {
        start = null;
        scene.feedback().show(List.of());
        setAutoexposeHelper(null);
        if (equals(getDomain().getActiveTool())) {
            getDomain().loadDefaultTool();
        }
    }

    private Point here() {
        return scene.toDiagram(getLocation());
    }
}
