package org.jeton.ui.canvas.part;

import java.util.List;
import java.util.Objects;
import org.eclipse.draw2d.IFigure;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.EditPolicy;
import org.eclipse.gef.Request;
import org.eclipse.gef.editparts.AbstractGraphicalEditPart;
import org.jeton.diagram.model.Id;
import org.jeton.ui.canvas.figure.ElementFigure;
import org.jeton.ui.canvas.policy.GripsPolicy;
import org.jeton.ui.canvas.policy.MovePolicy;
import org.jeton.ui.canvas.scene.Scene;

/** A shape or a label. */
@SuppressWarnings("unchecked") // The inherited getAdapter predates generics.
final class ElementPart extends AbstractGraphicalEditPart {
    private final Scene scene;
    private final Id id;
    private final GripsPolicy grips;

    ElementPart(Scene scene, Id id) {
        this.scene = scene;
        this.id = id;
        this.grips = new GripsPolicy(scene);
        setModel(id);
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        // A label that cannot move on its own is a handle of its node.
        var dragged = id instanceof Id.Label label && !label.role().isMovable()
                ? (EditPart) getViewer().getEditPartRegistry().get(label.owner())
                : this;
        return new MoveTracker(
                Objects.requireNonNull(dragged), () -> scene.host().edit(id, null));
    }

    @Override
    public void setSelected(int value) {
        super.setSelected(value);
        refreshVisuals();
    }

    @Override
    protected IFigure createFigure() {
        return new ElementFigure();
    }

    @Override
    protected void createEditPolicies() {
        installEditPolicy(EditPolicy.PRIMARY_DRAG_ROLE, new MovePolicy(scene));
        installEditPolicy(EditPolicy.SELECTION_FEEDBACK_ROLE, grips);
    }

    @Override
    protected void refreshVisuals() {
        scene.appearance(id, getSelected() != SELECTED_NONE).ifPresent(((ElementFigure) getFigure())::show);
        grips.refresh();
    }

    @Override
    protected List<Id> getModelSourceConnections() {
        return scene.arcsFrom(id);
    }

    @Override
    protected List<Id> getModelTargetConnections() {
        return scene.arcsTo(id);
    }
}
