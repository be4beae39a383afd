package org.jeton.ui.board;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.jeton.analysis.board.Range;
import org.jeton.analysis.board.Selection;
import org.jeton.charts.Drawing;
import org.jeton.charts.Hit;
import org.jeton.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** The mouse and the keyboard on a chart. */
final class ChartGestures {
    /** How much one notch of the wheel magnifies. */
    static final double NOTCH = 1.5;

    private static final double PAN = 0.2;
    private static final int CLICK_REACH = 3;
    private static final int LINE = 60;

    /** Where the button went down, and what was shown then. */
    private record Press(int x, int y, Range range, boolean pans) {}

    private final ChartCanvas chart;
    private final Control canvas;
    private final SharedBoardState shared;
    private final BoardFocus focus;
    private final BoardPanel board;
    private @Nullable Press press;
    private boolean dragged;

    ChartGestures(ChartCanvas chart, SharedBoardState shared, BoardPanel board) {
        this.chart = chart;
        this.shared = shared;
        this.board = board;
        canvas = chart.control();
        focus = shared.focus();
    }

    void listen() {
        canvas.addListener(SWT.MouseDown, this::down);
        canvas.addListener(SWT.MouseMove, this::move);
        canvas.addListener(SWT.MouseUp, this::up);
        canvas.addListener(SWT.MouseDoubleClick, this::doubleClick);
        canvas.addListener(SWT.MouseEnter, event -> {
            board.setPointed(chart);
            move(event);
        });
        canvas.addListener(SWT.MouseVerticalWheel, this::wheel);
        canvas.addListener(SWT.MouseHorizontalWheel, event -> focus.pan(-PAN * Integer.signum(event.count)));
        canvas.addListener(SWT.KeyDown, this::key);
        canvas.addListener(
                SWT.Traverse,
                event -> event.doit =
                        event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS);
    }

    private void down(Event event) {
        canvas.forceFocus();
        if (event.button == 1) {
            boolean overTime = chart.drawing().flatMap(Drawing::range).isPresent();
            press = new Press(event.x, event.y, focus.range(), overTime && (event.stateMask & SWT.SHIFT) == 0);
            dragged = false;
        }
    }

    private void move(Event event) {
        var start = press;
        if (start == null) {
            var hit = hitAt(event);
            var note = chart.drawing()
                    .filter(drawing -> event.y > drawing.height())
                    .map(Drawing::note);
            var tip = hit.map(Hit::text).or(() -> note).map(Widgets::plain).orElse("");
            if (!tip.equals(Objects.requireNonNullElse(canvas.getToolTipText(), ""))) {
                canvas.setToolTipText(tip.isEmpty() ? null : tip);
            }
            return;
        }
        if (!dragged && Math.hypot(event.x - start.x(), event.y - start.y()) > CLICK_REACH) {
            dragged = true;
            canvas.setToolTipText(null);
            canvas.setCursor(canvas.getDisplay().getSystemCursor(start.pans() ? SWT.CURSOR_SIZEWE : SWT.CURSOR_CROSS));
        }
        if (dragged && start.pans()) {
            chart.drawing().ifPresent(drawing -> {
                double moved = (start.x() - event.x) / drawing.plot().width();
                var range = start.range();
                focus.show(range.from() + Math.round(moved * (double) range.length()), range.length());
            });
        } else if (dragged) {
            chart.setLasso(between(start, event));
        }
    }

    private void up(Event event) {
        var start = press;
        if (start == null || event.button != 1) {
            return;
        }
        release();
        if (!dragged) {
            var hit = hitAt(event);
            select(hit.map(Hit::selection).orElse(Selection.ALL), event);
            hit.map(Hit::firing)
                    .orElse(OptionalInt.empty())
                    .ifPresent(firing -> shared.replay()
                            .ifPresent(replay ->
                                    replay.goTo(shared.charts().run().firings().step(firing))));
        } else if (!start.pans()) {
            var box = between(start, event);
            chart.drawing()
                    .ifPresent(drawing ->
                            select(drawing.lasso().select(box.x, box.y, box.x + box.width, box.y + box.height), event));
        }
    }

    private void doubleClick(Event event) {
        hitAt(event).flatMap(Hit::code).filter(_ -> event.button == 1).ifPresent(frame -> {
            release();
            SourceLink.open(shared, frame);
        });
        if (event.button == 1
                && hitAt(event).filter(hit -> hit.firing().isPresent()).isPresent()) {
            release();
            shared.replay().ifPresent(ReplayLink::show);
        }
    }

    private void wheel(Event event) {
        int notches = Integer.signum(event.count);
        if ((event.stateMask & SWT.CTRL) != 0) {
            double fraction = chart.drawing()
                    .filter(drawing -> drawing.range().isPresent())
                    .map(drawing ->
                            (event.x - drawing.plot().x()) / drawing.plot().width())
                    .orElse(0.5);
            focus.zoomAt(Math.clamp(fraction, 0, 1), Math.pow(NOTCH, notches));
            event.doit = false;
        } else if ((event.stateMask & SWT.SHIFT) != 0) {
            focus.pan(-PAN * notches);
            event.doit = false;
        }
    }

    private void key(Event event) {
        if ((event.stateMask & (SWT.CTRL | SWT.ALT)) != 0) {
            return;
        }
        event.doit = false;
        switch (event.character == 0 ? event.keyCode : event.character) {
            case SWT.ARROW_LEFT -> focus.pan(-PAN);
            case SWT.ARROW_RIGHT -> focus.pan(PAN);
            case SWT.ARROW_UP -> board.scroll(-LINE);
            case SWT.ARROW_DOWN -> board.scroll(LINE);
            case SWT.PAGE_UP -> board.scroll(LINE - board.control().getSize().y);
            case SWT.PAGE_DOWN -> board.scroll(board.control().getSize().y - LINE);
            case '+', '=' -> focus.zoom(true);
            case '-' -> focus.zoom(false);
            case SWT.HOME -> focus.fit();
            case 'z' -> shared.zoomToSelection();
            case SWT.ESC -> {
                if (press == null) {
                    focus.select(Selection.ALL);
                }
                release();
            }
            default -> event.doit = true;
        }
    }

    private void release() {
        press = null;
        canvas.setCursor(null);
        chart.setLasso(null);
    }

    private void select(Selection selection, Event event) {
        if ((event.stateMask & SWT.CTRL) != 0) {
            focus.toggle(selection);
        } else {
            focus.select(selection);
        }
    }

    private Optional<Hit> hitAt(Event event) {
        return chart.drawing().flatMap(drawing -> drawing.hitAt(event.x, event.y));
    }

    private static Rectangle between(Press start, Event end) {
        return new Rectangle(
                Math.min(start.x(), end.x),
                Math.min(start.y(), end.y),
                Math.abs(end.x - start.x()),
                Math.abs(end.y - start.y()));
    }
}
