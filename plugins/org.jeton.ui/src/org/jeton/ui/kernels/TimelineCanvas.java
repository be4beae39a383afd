package org.jeton.ui.kernels;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ScrollBar;
import org.jeton.kernels.report.KernelFinding;
import org.jeton.kernels.report.SourceLocation;
import org.jeton.kernels.timeline.KernelTimeline;
import org.jeton.ui.Look;
import org.jeton.ui.Widgets;

/** A timeline that scrolls under its heads. A click or an arrow key chooses a column's line. */
public final class TimelineCanvas {
    private final Canvas canvas;
    private final List<KernelFinding> findings;
    private final Consumer<SourceLocation> onChoose;
    private TimelineGrid grid = new TimelineGrid(new KernelTimeline(List.of(), List.of(), ""));
    private Predicate<SourceLocation> chosen = _ -> false;
    private int current;

    TimelineCanvas(Composite parent, List<KernelFinding> findings, Consumer<SourceLocation> onChoose) {
        this.findings = findings;
        this.onChoose = onChoose;
        canvas = Look.paper(new Canvas(parent, SWT.H_SCROLL | SWT.V_SCROLL | SWT.DOUBLE_BUFFERED));
        canvas.addPaintListener(
                event -> new TimelinePainter(event.gc, grid, canvas.getClientArea(), origin()).paint(chosen));
        canvas.addListener(SWT.Resize, _ -> fitBars());
        canvas.getHorizontalBar().addListener(SWT.Selection, _ -> canvas.redraw());
        canvas.getVerticalBar().addListener(SWT.Selection, _ -> canvas.redraw());
        canvas.addListener(SWT.MouseMove, event -> canvas.setToolTipText(Widgets.plain(tipAt(event.x, event.y))));
        canvas.addListener(SWT.MouseDown, event -> {
            canvas.setFocus();
            if (event.x >= TimelineGrid.HEAD_WIDTH && event.x - origin().x < grid.size().x) {
                pick(grid.columnAt(event.x - origin().x));
            }
        });
        canvas.addListener(SWT.KeyDown, event -> press(event.keyCode));
    }

    public Canvas control() {
        return canvas;
    }

    public KernelTimeline shown() {
        return grid.timeline;
    }

    /** Where a cell is on the canvas. */
    public Rectangle boundsOf(int row, KernelTimeline.Cell cell) {
        var mark = grid.mark(row, cell);
        return new Rectangle(mark.x + origin().x, mark.y + origin().y, mark.width, mark.height);
    }

    void show(KernelTimeline timeline) {
        grid = new TimelineGrid(timeline);
        current = 0;
        canvas.getHorizontalBar().setSelection(0);
        canvas.getVerticalBar().setSelection(0);
        fitBars();
    }

    /** Highlights the columns of a line, and shows the first if none is in sight. */
    void choose(int piece, int line) {
        chosen = location -> location.piece() == piece && location.line() == line;
        var columns = shown().columns();
        if (!columns.isEmpty() && !chosen.test(columns.get(current).place())) {
            IntStream.range(0, columns.size())
                    .filter(index -> chosen.test(columns.get(index).place()))
                    .findFirst()
                    .ifPresent(this::reveal);
        }
        canvas.redraw();
    }

    void revealFinding(int finding) {
        for (int row = 0; row < shown().rows().size(); row++) {
            for (var cell : shown().rows().get(row).cells()) {
                if (cell.finding() == finding) {
                    reveal(cell.column());
                    reveal(canvas.getVerticalBar(), row * TimelineGrid.ROW_HEIGHT, TimelineGrid.ROW_HEIGHT);
                    return;
                }
            }
        }
    }

    private void press(int key) {
        var bar = canvas.getVerticalBar();
        switch (key) {
            case SWT.ARROW_LEFT -> pick(current - 1);
            case SWT.ARROW_RIGHT -> pick(current + 1);
            case SWT.ARROW_UP -> bar.setSelection(bar.getSelection() - TimelineGrid.ROW_HEIGHT);
            case SWT.ARROW_DOWN -> bar.setSelection(bar.getSelection() + TimelineGrid.ROW_HEIGHT);
            default -> {}
        }
        canvas.redraw();
    }

    private void pick(int column) {
        if (column >= 0 && column < shown().columns().size()) {
            reveal(column);
            onChoose.accept(shown().columns().get(column).place());
        }
    }

    private void reveal(int column) {
        current = column;
        var box = grid.box(0, column);
        reveal(canvas.getHorizontalBar(), box.x, box.width);
    }

    private void reveal(ScrollBar bar, int start, int length) {
        bar.setSelection(Math.min(start, Math.max(bar.getSelection(), start + length - bar.getThumb())));
        canvas.redraw();
    }

    private Point origin() {
        return new Point(
                TimelineGrid.HEAD_WIDTH - canvas.getHorizontalBar().getSelection(),
                TimelineGrid.HEAD_HEIGHT - canvas.getVerticalBar().getSelection());
    }

    private void fitBars() {
        var area = canvas.getClientArea();
        fit(canvas.getHorizontalBar(), grid.size().x + 8, area.width - TimelineGrid.HEAD_WIDTH);
        fit(canvas.getVerticalBar(), grid.size().y, area.height - TimelineGrid.HEAD_HEIGHT);
        canvas.redraw();
    }

    private static void fit(ScrollBar bar, int all, int room) {
        int seen = Math.max(1, room);
        bar.setValues(
                Math.clamp(bar.getSelection(), 0, Math.max(0, all - seen)),
                0,
                Math.max(all, seen),
                seen,
                TimelineGrid.ROW_HEIGHT / 2,
                seen);
    }

    private String tipAt(int x, int y) {
        int index = (y - origin().y) / TimelineGrid.ROW_HEIGHT;
        if (y < TimelineGrid.HEAD_HEIGHT || index >= shown().rows().size()) {
            return "";
        }
        var row = shown().rows().get(index);
        if (x < TimelineGrid.HEAD_WIDTH) {
            return String.join("\n", row.title(), row.ids(), row.remark()).strip();
        }
        return row.cells().stream()
                .filter(cell -> boundsOf(index, cell).contains(x, y))
                .findFirst()
                .map(cell -> {
                    var column = shown().columns().get(cell.column());
                    return "Line " + column.place().line() + ". " + column.meaning(cell.text())
                            + (cell.finding() < 0
                                    ? ""
                                    : "\n" + findings.get(cell.finding()).text());
                })
                .orElse("");
    }
}
