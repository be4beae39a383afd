package org.jeton.ui.wizard;

import org.eclipse.draw2d.SWTGraphics;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.Transform;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.picture.Notation;
import org.jeton.ui.canvas.figure.MarkPainter;

/** Paints a whole net small, in the current theme. */
public final class NetPicture {
    /** Below this scale, inscriptions are only clutter. */
    private static final float LEGIBLE = 0.45f;

    private NetPicture() {}

    /** The net is centred in the room, and never enlarged. */
    public static void paint(GC gc, Diagram diagram, Rectangle room) {
        if (diagram.elements().isEmpty() || room.isEmpty()) {
            return;
        }
        var net = diagram.bounds().grown(2);
        float scale = Math.min(1, Math.min((float) room.width / net.width(), (float) room.height / net.height()));
        var graphics = new SWTGraphics(gc);
        try {
            graphics.setTextAntialias(SWT.ON);
            graphics.translate(
                    room.x + (room.width - net.width() * scale) / 2 - net.x() * scale,
                    room.y + (room.height - net.height() * scale) / 2 - net.y() * scale);
            graphics.scale(scale);
            diagram.elements().values().stream()
                    .filter(element -> scale >= LEGIBLE
                            || !(element.id() instanceof Id.Label label)
                            || label.role() == Id.Role.NAME)
                    .forEach(element -> MarkPainter.paint(graphics, Notation.marks(element)));
        } finally {
            graphics.dispose();
            gc.setTransform((Transform) null);
        }
    }
}
