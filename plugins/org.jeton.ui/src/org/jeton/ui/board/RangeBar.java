package org.jeton.ui.board;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.jeton.graphics.Ink;
import org.jeton.tracelog.run.Units;
import org.jeton.ui.Look;

/** The whole run as a track, with the shown range on it as a knob that can be moved, and stretched by its ends. */
final class RangeBar {
    static final int HEIGHT = 26;

    private static final int MARGIN = 10;
    private static final int LABEL = 270;
    private static final int GRIP = 5;

    private enum Hold {
        NOTHING,
        KNOB,
        END
    }

    private final Canvas canvas;
    private final BoardFocus focus;
    private Hold hold = Hold.NOTHING;

    /** The pointer's distance from the knob's start while that is held, and the other end's time while an end is. */
    private long anchor;

    RangeBar(Composite parent, BoardFocus focus) {
        this.focus = focus;
        canvas = new Canvas(parent, SWT.NO_BACKGROUND | SWT.NO_FOCUS);
        canvas.setToolTipText(
                "The time in view. Drag it or its ends, turn the wheel to zoom, or double-click for the whole run.");
        Look.paint(canvas, canvas::redraw);
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        canvas.addListener(SWT.MouseDown, this::down);
        canvas.addListener(SWT.MouseMove, this::move);
        canvas.addListener(SWT.MouseUp, _ -> hold = Hold.NOTHING);
        canvas.addListener(SWT.MouseDoubleClick, _ -> {
            hold = Hold.NOTHING;
            focus.fit();
        });
        canvas.addListener(SWT.MouseVerticalWheel, event -> {
            double fraction = (double) (timeAt(event.x) - focus.range().from())
                    / (double) focus.range().length();
            focus.zoomAt(Math.clamp(fraction, 0, 1), Math.pow(ChartGestures.NOTCH, Integer.signum(event.count)));
        });
        focus.addListener(canvas::redraw);
    }

    Control control() {
        return canvas;
    }

    private void down(Event event) {
        if (event.button != 1 || event.x > MARGIN + track() + GRIP) {
            return;
        }
        var range = focus.range();
        var knob = knob();
        if (isOnEnd(event.x)) {
            hold = Hold.END;
            anchor = event.x < knob.x + knob.width / 2 ? range.to() : range.from();
        } else {
            hold = Hold.KNOB;
            anchor = knob.contains(event.x, knob.y) ? timeAt(event.x) - range.from() : range.length() / 2;
            move(event);
        }
    }

    private void move(Event event) {
        long time = timeAt(event.x);
        switch (hold) {
            case NOTHING ->
                canvas.setCursor(isOnEnd(event.x) ? canvas.getDisplay().getSystemCursor(SWT.CURSOR_SIZEWE) : null);
            case KNOB -> focus.show(time - anchor, focus.range().length());
            case END -> focus.show(Math.min(time, anchor), Math.abs(time - anchor));
        }
    }

    /** A knob too small for grips can only be moved. */
    private boolean isOnEnd(int x) {
        var knob = knob();
        return knob.width > 3 * GRIP && Math.min(Math.abs(x - knob.x), Math.abs(x - knob.x - knob.width)) <= GRIP;
    }

    private void paint(GC gc) {
        gc.setBackground(Look.colour(Ink.PAPER));
        gc.fillRectangle(canvas.getClientArea());
        gc.setAntialias(SWT.ON);
        gc.setBackground(Look.colour(Ink.GRID));
        gc.fillRoundRectangle(MARGIN, HEIGHT / 2 - 3, track(), 6, 6, 6);
        var knob = knob();
        gc.setBackground(Look.colour(Ink.RUNNING_FILL));
        gc.fillRoundRectangle(knob.x, knob.y, knob.width, knob.height, 4, 4);
        gc.setBackground(Look.colour(Ink.SELECTION));
        gc.fillRoundRectangle(knob.x, knob.y, 3, knob.height, 2, 2);
        gc.fillRoundRectangle(knob.x + knob.width - 3, knob.y, 3, knob.height, 2, 2);
        gc.setBackground(Look.colour(Ink.BADGE));
        focus.now()
                .ifPresent(now -> gc.fillRectangle(x(Math.min(now, focus.whole().to())), 3, 1, HEIGHT - 6));
        var range = focus.range();
        var text = range.equals(focus.whole())
                ? "The whole run, " + Units.time((double) range.length())
                : Units.time((double) range.length()) + " from " + Units.time((double) range.from()) + ", of "
                        + Units.time((double) focus.whole().length());
        var size = gc.stringExtent(text);
        gc.setForeground(Look.colour(Ink.FAINT));
        gc.drawString(text, canvas.getSize().x - MARGIN - size.x, (HEIGHT - size.y) / 2, true);
    }

    private Rectangle knob() {
        int from = x(focus.range().from());
        return new Rectangle(from, HEIGHT / 2 - 7, Math.max(6, x(focus.range().to()) - from), 14);
    }

    private int track() {
        return Math.max(1, canvas.getSize().x - LABEL - MARGIN);
    }

    private int x(long time) {
        return MARGIN + (int) Math.round((double) time / (double) focus.whole().to() * track());
    }

    private long timeAt(int x) {
        return Math.round(Math.clamp((x - MARGIN) / (double) track(), 0, 1)
                * (double) focus.whole().to());
    }
}
