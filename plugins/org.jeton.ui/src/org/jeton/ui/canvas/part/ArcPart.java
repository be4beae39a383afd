package org.jeton.ui.canvas.part;

import org.eclipse.draw2d.IFigure;
import org.eclipse.gef.EditPolicy;
import org.eclipse.gef.Request;
import org.eclipse.gef.editparts.AbstractConnectionEditPart;
import org.jeton.diagram.model.Id;
import org.jeton.ui.canvas.figure.ArcFigure;
import org.jeton.ui.canvas.policy.GripsPolicy;
import org.jeton.ui.canvas.scene.Scene;

/** An arc. */
@SuppressWarnings("unchecked") // The inherited getAdapter predates generics.
final class ArcPart extends AbstractConnectionEditPart {
    private final Scene scene;
    private final Id.Arc id;
    private final GripsPolicy grips;

    ArcPart(Scene scene, Id.Arc id) {
        this.scene = scene;
        this.id = id;
        this.grips = new GripsPolicy(scene);
        setModel(id);
    }

    @Override
    public void performRequest(Request request) {
        if (REQ_OPEN.equals(request.getType())) {
            scene.host().edit(id, null);
        }
    }

    @Override
    public void setSelected(int value) {
        super.setSelected(value);
        refreshVisuals();
    }

    @Override
    protected IFigure createFigure() {
        return new ArcFigure(point -> scene.nodeAt(point).isPresent());
    }

    /** The path comes from the diagram. An anchor would only listen to every move of every ancestor. */
    @Override
    protected void refreshSourceAnchor() {}

    @Override
    protected void refreshTargetAnchor() {}

    @Override
    protected void createEditPolicies() {
        installEditPolicy(EditPolicy.SELECTION_FEEDBACK_ROLE, grips);
    }

    @Override
    protected void refreshVisuals() {
        scene.appearance(id, getSelected() != SELECTED_NONE).ifPresent(((ArcFigure) getFigure())::show);
        grips.refresh();
    }
}
