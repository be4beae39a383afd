package org.jeton.ui.canvas.part;

import java.time.Duration;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.gef.GraphicalEditPart;
import org.eclipse.gef.editparts.ViewportAutoexposeHelper;

/**
 * Scrolls while a drag rests at the canvas's edge. GEF scrolls a pixel for each 3 ms since its last step and drops the
 * remainder, so it stands still where steps follow each other faster. Here they are a frame apart.
 */
final class EdgeScrolling extends ViewportAutoexposeHelper {
    private static final long FRAME = Duration.ofMillis(15).toNanos();

    private long lastStep = System.nanoTime();

    EdgeScrolling(GraphicalEditPart owner) {
        super(owner);
    }

    @Override
    public boolean step(Point where) {
        long now = System.nanoTime();
        if (now - lastStep < FRAME) {
            return true;
        }
        lastStep = now;
        return super.step(where);
    }
}
