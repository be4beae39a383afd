package org.jeton.ui.canvas;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.jeton.diagram.change.Delete;
import org.jeton.diagram.model.Id;
import org.jeton.ui.Panels;
import org.jeton.ui.canvas.scene.Scene;

/** The canvas that edits: the palette and the viewer under it. */
public final class NetCanvas extends DiagramCanvas {
    private final ToolPalette palette;

    private NetCanvas(Composite panel, Scene scene, ToolPalette palette) {
        super(panel, scene, palette);
        this.palette = palette;
        viewer().setKeyHandler(new CanvasKeys(this, viewer()));
    }

    public static NetCanvas create(Composite parent, Scene.Host host) {
        var scene = new Scene(host);
        var panel = Panels.column(parent, 0);
        var palette = new ToolPalette(panel, scene);
        GridDataFactory.fillDefaults().indent(4, 2).applyTo(palette.bar());
        GridDataFactory.fillDefaults().indent(0, 2).applyTo(new Label(panel, SWT.SEPARATOR | SWT.HORIZONTAL));
        return new NetCanvas(panel, scene, palette);
    }

    public ToolPalette palette() {
        return palette;
    }

    /** An inscription stands for its arc; other labels cannot be deleted. */
    public void deleteSelection() {
        scene().host()
                .submit(new Delete(selection().stream()
                        .map(id -> id.subject() instanceof Id.Arc arc ? arc : id)
                        .toList()));
    }
}
