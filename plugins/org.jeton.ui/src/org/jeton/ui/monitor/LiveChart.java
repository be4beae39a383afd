package org.jeton.ui.monitor;

import java.util.Optional;
import java.util.function.Function;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.jeton.charts.Drawing;
import org.jeton.charts.LiveCharts;
import org.jeton.ui.Background;
import org.jeton.ui.ChartImage;
import org.jeton.ui.Look;
import org.jeton.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** A chart that is drawn anew, off the UI thread, whenever its data, its size or the theme has changed. */
public final class LiveChart {
    private record Inputs(Object data, LiveCharts.Room room) {}

    private final Canvas canvas;
    private final Background background;
    private @Nullable Inputs inputs;
    private @Nullable ChartImage picture;
    private boolean busy;

    public LiveChart(Composite parent, Background background) {
        this.background = background;
        canvas = Look.paper(new Canvas(parent, SWT.DOUBLE_BUFFERED));
        canvas.addPaintListener(event -> {
            if (picture != null) {
                event.gc.drawImage(picture.image(), 0, 0);
            }
        });
        canvas.addListener(
                SWT.MouseMove,
                event -> canvas.setToolTipText(drawing()
                        .flatMap(shown -> shown.hitAt(event.x, event.y))
                        .map(hit -> Widgets.plain(hit.text()))
                        .orElse(null)));
        canvas.addDisposeListener(_ -> Optional.ofNullable(picture).ifPresent(ChartImage::dispose));
    }

    public Canvas control() {
        return canvas;
    }

    /** What is on the screen. */
    public Optional<Drawing> drawing() {
        return Optional.ofNullable(picture).map(ChartImage::drawing);
    }

    /** {@code data} stands for all else that the drawing depends on. */
    public void refresh(Object data, Function<LiveCharts.Room, Drawing> draw) {
        var size = canvas.getSize();
        var wanted = new Inputs(data, new LiveCharts.Room(size.x, size.y, Look.isDark()));
        if (busy || wanted.equals(inputs) || !canvas.isVisible() || size.x == 0 || size.y == 0) {
            return;
        }
        busy = true;
        inputs = wanted;
        var display = canvas.getDisplay();
        background.run(
                canvas,
                () -> ChartImage.of(draw.apply(wanted.room), display),
                next -> {
                    busy = false;
                    Optional.ofNullable(picture).ifPresent(ChartImage::dispose);
                    picture = next;
                    canvas.redraw();
                },
                _ -> busy = false);
    }
}
