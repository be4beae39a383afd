package org.jeton.ui.board;

import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jeton.analysis.board.Range;
import org.jeton.analysis.board.View;
import org.jeton.charts.Drawing;
import org.jeton.graphics.Ink;
import org.jeton.graphics.Typeface;
import org.jeton.ui.ChartImage;
import org.jeton.ui.Look;
import org.jeton.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** Shows one view. It asks for one picture at a time, and until that comes it stretches the last one to the shared range. */
public final class ChartCanvas {
    private static final int FIRST_HEIGHT = 220;
    private static final int WORKING_NOTICE_MILLIS = 250;
    private static final int MARGIN = 8;

    private final Canvas canvas;
    private final SharedBoardState shared;
    private final BoardPanel board;
    private final Runnable showWorking = this::showWorking;
    private View view;
    private @Nullable ChartImage picture;

    /** The inputs of the newest request, of {@link #picture}, and of what is on the screen. */
    private @Nullable ChartInputs asked;

    private @Nullable ChartInputs drawn;
    private @Nullable ChartInputs painted;
    private @Nullable Rectangle lasso;
    private String failure = "";
    private boolean busy;
    private boolean slow;

    ChartCanvas(Composite parent, SharedBoardState shared, BoardPanel board, View view) {
        this.shared = shared;
        this.board = board;
        this.view = view;
        canvas = new Canvas(parent, SWT.NO_BACKGROUND);
        Look.paint(canvas, canvas::redraw);
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        canvas.addDisposeListener(_ -> replace(null));
        new ChartGestures(this, shared, board).listen();
    }

    public Control control() {
        return canvas;
    }

    public View view() {
        return view;
    }

    /** The newest drawing, which may be of another range or selection than the present one. */
    public Optional<Drawing> drawing() {
        return Optional.ofNullable(picture).map(ChartImage::drawing);
    }

    /** Whether the screen shows the view as it is wanted now. */
    public boolean isCurrent() {
        return inputs().equals(painted);
    }

    void setView(View next) {
        view = next;
        refresh();
    }

    /** In pixels. It always includes a line for the drawing's note, so that the board does not jump when one appears. */
    int height() {
        return drawing().map(Drawing::height).orElse(FIRST_HEIGHT) + Typeface.SMALL.lineHeight() + MARGIN / 2;
    }

    ChartInputs inputs() {
        var focus = shared.focus();
        return new ChartInputs(view, focus.range(), focus.selection(), canvas.getSize().x, Look.isDark());
    }

    void setLasso(@Nullable Rectangle dragged) {
        lasso = dragged;
        canvas.redraw();
    }

    void refresh() {
        ask();
        canvas.redraw();
    }

    private void ask() {
        var inputs = inputs();
        if (busy || inputs.equals(asked) || inputs.width() <= 0 || !board.isInSight(canvas)) {
            return;
        }
        busy = true;
        asked = inputs;
        var display = canvas.getDisplay();
        display.timerExec(WORKING_NOTICE_MILLIS, showWorking);
        shared.background()
                .run(
                        canvas,
                        () -> ChartImage.of(shared.charts().draw(inputs.request(shared.charts())), display),
                        made -> take(made, ""),
                        why -> take(null, why));
    }

    private void take(@Nullable ChartImage made, String problem) {
        int before = height();
        canvas.getDisplay().timerExec(-1, showWorking);
        busy = false;
        slow = false;
        failure = problem;
        drawn = asked;
        replace(made);
        if (height() != before) {
            board.arrange();
        }
        refresh();
    }

    private void replace(@Nullable ChartImage next) {
        if (picture != null) {
            picture.dispose();
        }
        picture = next;
    }

    private void showWorking() {
        slow = true;
        if (!canvas.isDisposed()) {
            canvas.redraw();
        }
    }

    private void paint(GC gc) {
        // Scrolling, resizing and a new theme all end here.
        ask();
        var area = canvas.getClientArea();
        gc.setBackground(Look.colour(Ink.PAPER));
        gc.fillRectangle(area);
        var shown = picture;
        if (shown != null) {
            var drawing = shown.drawing();
            gc.drawImage(shown.image(), 0, 0);
            drawing.range().ifPresent(range -> paintTime(gc, shown, range));
            gc.setForeground(Look.colour(Ink.FAINT));
            gc.setFont(Look.font(Typeface.SMALL));
            int left = (int) drawing.plot().x();
            gc.drawString(Widgets.fit(gc, drawing.note(), area.width - left - MARGIN), left, drawing.height(), true);
            painted = drawn;
        }
        if (slow || !failure.isEmpty()) {
            paintNotice(gc, area);
        }
        if (lasso != null) {
            Widgets.drawSelection(gc, lasso);
        }
    }

    private void paintTime(GC gc, ChartImage shown, Range pictured) {
        var box = shown.drawing().plot();
        var plot = new Rectangle((int) box.x(), (int) box.y(), (int) box.width(), (int) box.height());
        var range = shared.focus().range();
        if (!pictured.equals(range)) {
            gc.fillRectangle(plot);
            long from = Math.max(pictured.from(), range.from());
            long to = Math.min(pictured.to(), range.to());
            int source = x(plot, pictured, from);
            int target = x(plot, range, from);
            int sourceWidth = x(plot, pictured, to) - source;
            int targetWidth = x(plot, range, to) - target;
            if (sourceWidth > 0
                    && targetWidth > 0
                    && source + sourceWidth <= shown.drawing().width()) {
                gc.setInterpolation(SWT.NONE);
                gc.drawImage(
                        shown.image(),
                        source,
                        plot.y,
                        sourceWidth,
                        plot.height,
                        target,
                        plot.y,
                        targetWidth,
                        plot.height);
            }
        }
        shared.focus().now().ifPresent(now -> {
            if (now >= range.from() && now <= range.to()) {
                int x = x(plot, range, now);
                gc.setBackground(Look.colour(Ink.BADGE));
                gc.fillRectangle(x, plot.y, 1, plot.height);
                gc.fillPolygon(new int[] {x - 4, plot.y - 5, x + 5, plot.y - 5, x, plot.y + 1});
            }
        });
    }

    private void paintNotice(GC gc, Rectangle area) {
        gc.setFont(canvas.getFont());
        var text = Widgets.fit(gc, slow ? "Working…" : failure, area.width - 4 * MARGIN);
        var size = gc.stringExtent(text);
        var plate = new Rectangle(
                (area.width - size.x) / 2 - MARGIN,
                (area.height - size.y) / 2 - MARGIN,
                size.x + 2 * MARGIN,
                size.y + 2 * MARGIN);
        gc.setBackground(Look.colour(Ink.GRID));
        gc.fillRoundRectangle(plate.x, plate.y, plate.width, plate.height, MARGIN, MARGIN);
        gc.setForeground(Look.colour(slow ? Ink.TEXT : Ink.ERROR));
        gc.drawString(text, plate.x + MARGIN, plate.y + MARGIN, true);
    }

    private static int x(Rectangle plot, Range range, long time) {
        return plot.x + (int) Math.round((double) (time - range.from()) / (double) range.length() * plot.width);
    }
}
