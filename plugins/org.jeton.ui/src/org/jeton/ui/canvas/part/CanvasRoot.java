package org.jeton.ui.canvas.part;

import org.eclipse.draw2d.FreeformLayer;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.ScalableFreeformLayeredPane;
import org.eclipse.gef.AutoexposeHelper;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.Request;
import org.eclipse.gef.editparts.ScalableFreeformRootEditPart;
import org.jeton.ui.canvas.figure.GridBackground;
import org.jeton.ui.canvas.scene.Scene;
import org.jeton.ui.canvas.tool.MarqueeTracker;
import org.jspecify.annotations.Nullable;

/** The root of the canvas, which zooms with a real transform: Draw2d 3.2's emulated zoom does not scale line widths. */
@SuppressWarnings("unchecked") // The inherited getAdapter predates generics.
public final class CanvasRoot extends ScalableFreeformRootEditPart {
    private final Scene scene;

    public CanvasRoot(Scene scene) {
        this.scene = scene;
        getZoomManager().setZoomLevels(new double[] {0.05, 0.1, 0.2, 0.33, 0.5, 0.67, 0.8, 0.9, 1, 1.25, 1.5, 2, 3});
    }

    @Override
    @SuppressWarnings("rawtypes") // GEF's own signature.
    public @Nullable Object getAdapter(Class kind) {
        return kind == AutoexposeHelper.class ? new EdgeScrolling(this) : super.getAdapter(kind);
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        return new MarqueeTracker(scene);
    }

    @Override
    protected ScalableFreeformLayeredPane createScaledLayers() {
        var pane = new ScalableFreeformLayeredPane() {
            @Override
            protected void paintClientArea(Graphics graphics) {
                graphics.pushState();
                graphics.scale(getScale());
                graphics.pushState();
                paintChildren(graphics);
                graphics.popState();
                graphics.popState();
            }
        };
        var feedback = new FreeformLayer();
        feedback.setEnabled(false);
        pane.add(new GridBackground(pane::getScale));
        pane.add(createGridLayer(), GRID_LAYER);
        pane.add(getPrintableLayers(), PRINTABLE_LAYERS);
        pane.add(feedback, SCALED_FEEDBACK_LAYER);
        return pane;
    }
}
