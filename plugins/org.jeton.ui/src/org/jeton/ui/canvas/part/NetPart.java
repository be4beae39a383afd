package org.jeton.ui.canvas.part;

import java.util.List;
import org.eclipse.draw2d.FreeformLayer;
import org.eclipse.draw2d.IFigure;
import org.eclipse.draw2d.MarginBorder;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.Request;
import org.eclipse.gef.editparts.AbstractGraphicalEditPart;
import org.jeton.diagram.model.Id;
import org.jeton.ui.canvas.scene.Scene;
import org.jeton.ui.canvas.tool.MarqueeTracker;

/** The top edit part, whose children are the shapes and the labels. */
@SuppressWarnings("unchecked") // The inherited getAdapter predates generics.
public final class NetPart extends AbstractGraphicalEditPart {
    /** Room to draw in, beyond the outermost elements. */
    private static final int MARGIN = 20;

    private final Scene scene;

    public NetPart(Scene scene) {
        this.scene = scene;
        setModel(scene);
    }

    /** Makes the part for an element. */
    public static EditPart partFor(Scene scene, Id id) {
        return id instanceof Id.Arc arc ? new ArcPart(scene, arc) : new ElementPart(scene, id);
    }

    /** Brings every part up to date with the scene. */
    public void refreshAll() {
        refresh();
        List<?> parts = getChildren();
        for (var child : parts) {
            var part = (ElementPart) child;
            part.refresh();
            List<?> arcs = part.getSourceConnections();
            arcs.forEach(arc -> ((ArcPart) arc).refreshVisuals());
        }
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        return new MarqueeTracker(scene);
    }

    @Override
    public boolean isSelectable() {
        return false;
    }

    @Override
    protected IFigure createFigure() {
        var layer = new FreeformLayer();
        layer.setBorder(new MarginBorder(MARGIN));
        return layer;
    }

    @Override
    protected List<Id> getModelChildren() {
        return scene.children();
    }

    @Override
    protected void createEditPolicies() {}
}
