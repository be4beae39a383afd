package org.jeton.ui.board;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.widgets.Display;
import org.jeton.analysis.board.Range;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.View;
import org.jeton.analysis.chart.Charts;
import org.jeton.analysis.chart.Drawing;
import org.jeton.analysis.chart.Request;
import org.jeton.analysis.render.Pixels;

/** A drawing with its image, both made off the UI thread. */
record Picture(Wish wish, Drawing drawing, Image image) implements Background.Disposable {
    /** The order in which Cairo keeps a pixel's bytes, so that SWT has little to convert. */
    private static final PaletteData BLUE_FIRST = new PaletteData(0xff00, 0xff0000, 0xff000000);

    /** All that a picture depends on. */
    record Wish(View view, Range range, Selection selection, int width, boolean dark) {
        Request request(Charts charts) {
            return new Request(view, range, selection, width, charts.height(view, width), dark);
        }
    }

    static Picture of(Charts charts, Wish wish, Display display) {
        var drawing = charts.draw(wish.request(charts));
        ImageDataProvider atZoom = zoom -> copy(Pixels.paint(drawing, zoom / 100.0));
        return new Picture(wish, drawing, new Image(display, atZoom));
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
