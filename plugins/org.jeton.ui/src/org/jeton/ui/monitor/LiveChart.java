package org.jeton.ui.monitor;

import java.util.Optional;
import java.util.function.Function;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.jeton.charts.Drawing;
import org.jeton.charts.LiveCharts;
import org.jeton.ui.Background;
import org.jeton.ui.Images;
import org.jeton.ui.Look;
import org.jeton.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** A chart that is drawn anew, off the UI thread, whenever its data, its size or the theme has changed. */
public final class LiveChart {
    private record Wish(Object data, LiveCharts.Room room) {}

    private record Picture(Drawing drawing, Image image) implements Background.Disposable {
        @Override
        public void dispose() {
            image.dispose();
        }
    }

    private final Canvas canvas;
    private final Background background;
    private @Nullable Wish wish;
    private @Nullable Picture picture;
    private boolean busy;

    public LiveChart(Composite parent, Background background) {
        this.background = background;
        canvas = Look.paper(new Canvas(parent, SWT.DOUBLE_BUFFERED));
        canvas.addPaintListener(event -> {
            if (picture != null) {
                event.gc.drawImage(picture.image, 0, 0);
            }
        });
        canvas.addListener(
                SWT.MouseMove,
                event -> canvas.setToolTipText(drawing()
                        .flatMap(shown -> shown.hitAt(event.x, event.y))
                        .map(hit -> Widgets.plain(hit.text()))
                        .orElse(null)));
        canvas.addDisposeListener(_ -> Optional.ofNullable(picture).ifPresent(Picture::dispose));
    }

    public Canvas control() {
        return canvas;
    }

    /** What is on the screen. */
    public Optional<Drawing> drawing() {
        return Optional.ofNullable(picture).map(Picture::drawing);
    }

    /** {@code data} stands for all else that the drawing depends on. */
    public void refresh(Object data, Function<LiveCharts.Room, Drawing> draw) {
        var size = canvas.getSize();
        var wanted = new Wish(data, new LiveCharts.Room(size.x, size.y, Look.isDark()));
        if (busy || wanted.equals(wish) || !canvas.isVisible() || size.x == 0 || size.y == 0) {
            return;
        }
        busy = true;
        wish = wanted;
        var display = canvas.getDisplay();
        background.run(
                canvas,
                () -> {
                    var drawing = draw.apply(wanted.room);
                    return new Picture(drawing, Images.of(drawing, display));
                },
                next -> {
                    busy = false;
                    Optional.ofNullable(picture).ifPresent(Picture::dispose);
                    picture = next;
                    canvas.redraw();
                },
                _ -> busy = false);
    }
}
