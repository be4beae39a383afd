package org.jeton.ui.canvas.figure;

import java.util.function.DoubleSupplier;
import org.eclipse.draw2d.FreeformLayer;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.SWT;
import org.jeton.diagram.layout.Snap;
import org.jeton.graphics.Ink;
import org.jeton.ui.Look;

/** The canvas's ground, ruled like graph paper. The lines are one pixel wide at every zoom. */
public final class GridBackground extends FreeformLayer {
    /** In pixels. Lines that are closer together would be a haze. */
    private static final int CLOSEST = 12;

    private final DoubleSupplier zoom;

    public GridBackground(DoubleSupplier zoom) {
        this.zoom = zoom;
    }

    @Override
    protected void paintFigure(Graphics graphics) {
        double scale = zoom.getAsDouble();
        var clip = graphics.getClip(new Rectangle()).scale(scale).expand(2, 2);
        graphics.pushState();
        graphics.scale(1 / scale);
        graphics.setAntialias(SWT.OFF);
        rule(graphics, clip, 2 * Snap.GRID * scale, Ink.FINE_GRID);
        rule(graphics, clip, 10 * Snap.GRID * scale, Ink.GRID);
        graphics.popState();
    }

    private static void rule(Graphics graphics, Rectangle clip, double pitch, Ink ink) {
        if (pitch < CLOSEST) {
            return;
        }
        graphics.setBackgroundColor(Look.colour(ink));
        for (int line = (int) Math.floor(clip.x / pitch); line * pitch <= clip.right(); line++) {
            graphics.fillRectangle((int) Math.round(line * pitch), clip.y, 1, clip.height);
        }
        for (int line = (int) Math.floor(clip.y / pitch); line * pitch <= clip.bottom(); line++) {
            graphics.fillRectangle(clip.x, (int) Math.round(line * pitch), clip.width, 1);
        }
    }
}
