package org.jeton.ui;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.widgets.Display;
import org.jeton.charts.Drawing;
import org.jeton.graphics.Painter;

/** A chart's drawing with its image, which is sharp at any scale of the screen. Any thread may make one. */
public record ChartImage(Drawing drawing, Image image) implements Background.Disposable {
    /** The order in which Cairo keeps a pixel's bytes, so that SWT has little to convert. */
    private static final PaletteData BLUE_FIRST = new PaletteData(0xff00, 0xff0000, 0xff000000);

    public static ChartImage of(Drawing drawing, Display display) {
        ImageDataProvider atZoom = zoom -> copy(Painter.paint(drawing, zoom / 100.0));
        return new ChartImage(drawing, new Image(display, atZoom));
    }

    @Override
    public void dispose() {
        image.dispose();
    }

    private static ImageData copy(BufferedImage painted) {
        int[] pixels = ((DataBufferInt) painted.getRaster().getDataBuffer()).getData();
        var bytes = ByteBuffer.allocate(pixels.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(pixels);
        return new ImageData(painted.getWidth(), painted.getHeight(), 32, BLUE_FIRST, 4, bytes.array());
    }
}
