package org.jeton.ui.canvas.figure;

import org.eclipse.draw2d.FreeformLayer;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;
import org.jeton.diagram.layout.Snap;
import org.jeton.diagram.picture.Ink;
import org.jeton.ui.Look;

/** The canvas's ground, with a dot on every second line of the grid. */
public final class Paper extends FreeformLayer {
    private static final int PITCH = 2 * Snap.GRID;
    /** Seen from further off, the dots would be a haze, and slow to paint. */
    private static final int MAX_DOTS = 5000;

    @Override
    protected void paintFigure(Graphics graphics) {
        var clip = graphics.getClip(new Rectangle());
        if ((long) getBounds().width * getBounds().height == 0
                || (long) (clip.width / PITCH) * (clip.height / PITCH) > MAX_DOTS) {
            return;
        }
        graphics.setBackgroundColor(Look.colour(Ink.GRID));
        for (int x = Math.floorDiv(clip.x, PITCH) * PITCH; x <= clip.right(); x += PITCH) {
            for (int y = Math.floorDiv(clip.y, PITCH) * PITCH; y <= clip.bottom(); y += PITCH) {
                graphics.fillRectangle(x, y, 1, 1);
            }
        }
    }
}
