package org.jeton.ui.canvas;

import java.util.Optional;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.gef.EditDomain;
import org.eclipse.gef.tools.AbstractTool;
import org.eclipse.swt.widgets.Composite;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.state.Overlay;
import org.jeton.ui.canvas.figure.MarkLayer;
import org.jeton.ui.canvas.scene.Scene;

/** A canvas that cannot edit, with a state or an activity drawn over the net. */
public abstract class OverlayCanvas extends DiagramCanvas {
    private final MarkLayer figure = new MarkLayer(255);
    private Overlay overlay = Overlay.EMPTY;

    @SuppressWarnings("this-escape") // It uses nothing of a subclass.
    protected OverlayCanvas(Composite panel) {
        super(panel, new Scene(Scene.Host.NONE), inert());
        addOnTop(figure);
    }

    public final Overlay overlay() {
        return overlay;
    }

    protected final void setOverlay(Overlay next) {
        overlay = next;
        figure.show(next.marks());
    }

    /** The element at a position in the control; a tag or a label stands for its element. */
    protected final Optional<Id> subjectAt(int x, int y) {
        var at = new Point(x, y);
        return overlay.tagAt(scene().toDiagram(at))
                .or(() -> Optional.ofNullable(viewer().findObjectAt(at))
                        .map(part -> part.getModel() instanceof Id id ? id.subject() : null));
    }

    /** An edit domain whose tool does nothing but let the wheel zoom. */
    private static EditDomain inert() {
        var domain = new EditDomain();
        domain.setDefaultTool(new AbstractTool() {
            @Override
            protected String getCommandName() {
                return "watch";
            }
        });
        domain.loadDefaultTool();
        return domain;
    }
}
