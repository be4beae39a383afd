package org.jeton.ui.stepping;

import java.util.Optional;
import org.jeton.ui.Zoom;
import org.jeton.ui.canvas.DiagramCanvas;

/** The zoom of a net's canvas. */
public record CanvasZoom(DiagramCanvas canvas) implements Zoom {
    /** Nothing while the text is in front. */
    public static Optional<Zoom> of(ShowsNet editor) {
        return editor.showsText() ? Optional.empty() : Optional.of(new CanvasZoom(editor.frontCanvas()));
    }

    @Override
    public boolean canZoom(boolean in) {
        return in ? canvas.zoom().canZoomIn() : canvas.zoom().canZoomOut();
    }

    @Override
    public void zoom(boolean in) {
        if (in) {
            canvas.zoom().zoomIn();
        } else {
            canvas.zoom().zoomOut();
        }
    }

    @Override
    public void reset() {
        canvas.zoom().setZoom(1);
    }

    @Override
    public void fit() {
        canvas.fit(canvas.zoom().getMinZoom());
    }
}
