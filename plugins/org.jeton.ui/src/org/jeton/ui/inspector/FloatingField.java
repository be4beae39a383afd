package org.jeton.ui.inspector;

import java.util.function.Function;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.jeton.ui.Look;
import org.jeton.ui.Panels;

/** One row of the form, over the canvas. It goes with the keyboard, unless the net has refused its text. */
final class FloatingField {
    private static final int WIDTH = 280;

    final String key;
    final EntryRow row;
    private final Composite box;
    private final Point centre;

    FloatingField(Composite canvas, Point centre, String key, Function<Composite, EntryRow> maker) {
        this.key = key;
        this.centre = centre;
        box = Look.paper(Panels.column(canvas, 2));
        row = maker.apply(box);
        arrange();
    }

    void arrange() {
        if (!box.isDisposed()) {
            var size = box.computeSize(WIDTH, SWT.DEFAULT, true);
            var room = box.getParent().getClientArea();
            box.setBounds(
                    Math.max(0, Math.min(centre.x - size.x / 2, room.width - size.x)),
                    Math.max(0, Math.min(centre.y - 12, room.height - size.y)),
                    size.x,
                    size.y);
            box.layout(true, true);
        }
    }

    void close() {
        box.dispose();
    }
}
