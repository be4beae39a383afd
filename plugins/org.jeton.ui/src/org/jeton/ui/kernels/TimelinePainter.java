package org.jeton.ui.kernels;

import java.util.ArrayDeque;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.jeton.graphics.Ink;
import org.jeton.graphics.Typeface;
import org.jeton.kernels.report.SourceLocation;
import org.jeton.kernels.timeline.KernelTimeline;
import org.jeton.ui.Look;
import org.jeton.ui.Widgets;

/** Paints the part of a timeline that is in a canvas's area. The origin is where the grid's is on the canvas. */
record TimelinePainter(GC gc, TimelineGrid grid, Rectangle area, Point origin) {

    void paint(Predicate<SourceLocation> chosen) {
        int first = (TimelineGrid.HEAD_HEIGHT - origin.y) / TimelineGrid.ROW_HEIGHT;
        int end = Math.min(grid.timeline.rows().size(), first + area.height / TimelineGrid.ROW_HEIGHT + 2);
        gc.setAntialias(SWT.ON);
        gc.setFont(Look.font(Typeface.CODE));
        IntStream.range(first, end).forEach(this::paintLoops);
        IntStream.range(0, grid.timeline.rows().size()).forEach(this::paintParting);
        IntStream.range(first, end).forEach(this::paintCells);
        fill(Ink.PAPER, new Rectangle(0, 0, TimelineGrid.HEAD_WIDTH, area.height));
        IntStream.range(first, end).forEach(this::paintRowHead);
        fill(Ink.PAPER, new Rectangle(0, 0, area.width, TimelineGrid.HEAD_HEIGHT));
        gc.setFont(Look.font(Typeface.CODE));
        IntStream.range(0, grid.timeline.columns().size()).forEach(column -> paintColumnHead(column, chosen));
        fill(Ink.PAPER, new Rectangle(0, 0, TimelineGrid.HEAD_WIDTH, TimelineGrid.HEAD_HEIGHT));
        write(Ink.FAINT, "Line", 8, 3);
        write(Ink.FAINT, "Buffer", 8, 19);
        line(Ink.GRID, 0, TimelineGrid.HEAD_HEIGHT - 1, area.width, TimelineGrid.HEAD_HEIGHT - 1);
        line(Ink.GRID, TimelineGrid.HEAD_WIDTH - 1, 0, TimelineGrid.HEAD_WIDTH - 1, area.height);
    }

    private Rectangle shifted(Rectangle box) {
        return new Rectangle(box.x + origin.x, box.y + origin.y, box.width, box.height);
    }

    /** A band for each loop, the inner ones narrower, and the line that joins the row's cells. */
    private void paintLoops(int row) {
        var cells = grid.timeline.rows().get(row).cells();
        var open = new ArrayDeque<Rectangle>();
        gc.setAlpha(40);
        for (var cell : cells) {
            var box = shifted(grid.box(row, cell.column()));
            var kind = grid.timeline.columns().get(cell.column()).kind();
            if (kind == KernelTimeline.Kind.LOOP) {
                open.push(box);
            } else if (kind == KernelTimeline.Kind.LOOP_END) {
                int left = open.pop().x;
                int inset = Math.min(8 + 3 * open.size(), 15);
                fill(Ink.BADGE, new Rectangle(left, box.y + inset, box.x - left + 1, box.height - 2 * inset));
            }
        }
        gc.setAlpha(255);
        int middle = origin.y + row * TimelineGrid.ROW_HEIGHT + TimelineGrid.ROW_HEIGHT / 2;
        if (!cells.isEmpty()) {
            line(Ink.HINT, origin.x, middle, shifted(grid.mark(row, cells.getLast())).x + 8, middle);
        }
    }

    private void paintParting(int row) {
        var own = grid.timeline.rows().get(row);
        own.cells().stream().filter(KernelTimeline.Cell::parts).forEach(cell -> {
            var from = shifted(grid.box(own.relative(), cell.column()));
            int x = from.x + from.width / 2;
            fill(
                    Ink.SELECTION,
                    new Rectangle(
                            x - 1, from.y + from.height / 2, 2, (row - own.relative()) * TimelineGrid.ROW_HEIGHT));
        });
    }

    private void paintCells(int row) {
        for (var cell : grid.timeline.rows().get(row).cells()) {
            var mark = shifted(grid.mark(row, cell));
            var kind = grid.timeline.columns().get(cell.column()).kind();
            if (kind == KernelTimeline.Kind.LOOP_END || !mark.intersects(area)) {
                continue;
            }
            int round = kind == KernelTimeline.Kind.BRANCH ? 20 : 6;
            gc.setBackground(Look.colour(cell.finding() >= 0 ? Ink.ERROR : fillOf(kind, cell.text())));
            gc.fillRoundRectangle(mark.x, mark.y, mark.width, mark.height, round, round);
            if (cell.parts()) {
                gc.setForeground(Look.colour(Ink.SELECTION));
                gc.setLineWidth(2);
                gc.drawRoundRectangle(mark.x - 1, mark.y - 1, mark.width + 2, mark.height + 2, round + 2, round + 2);
                gc.setLineWidth(1);
            }
            writeCentred(
                    cell.finding() >= 0 || kind == KernelTimeline.Kind.BARRIER ? Ink.PAPER : Ink.TEXT,
                    cell.text(),
                    mark);
        }
    }

    private static Ink fillOf(KernelTimeline.Kind kind, String text) {
        return switch (kind) {
            case READ -> Ink.RUNNING_FILL;
            case WRITE -> Ink.TRANSITION_FILL;
            case ATOMIC -> Ink.COLLECTIVE_FILL;
            case BARRIER -> Ink.TEXT;
            case BRANCH -> text.equals("F") || text.equals("default") ? Ink.GRID : Ink.ENABLED_FILL;
            case LOOP -> Ink.PAPER;
            default -> Ink.GRID;
        };
    }

    private void paintRowHead(int index) {
        var row = grid.timeline.rows().get(index);
        int top = origin.y + index * TimelineGrid.ROW_HEIGHT;
        gc.setFont(Look.font(Typeface.NAME));
        write(
                row.faulty() ? Ink.ERROR : Ink.TEXT,
                Widgets.fit(gc, row.title(), TimelineGrid.HEAD_WIDTH - 14),
                8,
                top + 3);
        gc.setFont(Look.font(Typeface.SMALL));
        write(Ink.FAINT, Widgets.fit(gc, row.ids(), TimelineGrid.HEAD_WIDTH - 14), 8, top + 22);
        write(Ink.FAINT, Widgets.fit(gc, row.remark(), TimelineGrid.HEAD_WIDTH - 14), 8, top + 36);
        line(
                Ink.GRID,
                0,
                top + TimelineGrid.ROW_HEIGHT - 1,
                TimelineGrid.HEAD_WIDTH,
                top + TimelineGrid.ROW_HEIGHT - 1);
    }

    private void paintColumnHead(int index, Predicate<SourceLocation> chosen) {
        var column = grid.timeline.columns().get(index);
        var box = grid.box(0, index);
        var head = new Rectangle(box.x + origin.x, 0, box.width, TimelineGrid.HEAD_HEIGHT);
        if (column.kind() != KernelTimeline.Kind.LOOP_END && head.intersects(area)) {
            fill(chosen.test(column.place()) ? Ink.RUNNING_FILL : Ink.PAPER, head);
            writeCentred(Ink.TEXT, String.valueOf(column.place().line()), new Rectangle(head.x, 2, head.width, 17));
            writeCentred(
                    Ink.FAINT,
                    Widgets.fit(gc, column.label(), head.width - 4),
                    new Rectangle(head.x, 18, head.width, 17));
        }
    }

    private void fill(Ink ink, Rectangle box) {
        gc.setBackground(Look.colour(ink));
        gc.fillRectangle(box);
    }

    private void line(Ink ink, int x1, int y1, int x2, int y2) {
        gc.setForeground(Look.colour(ink));
        gc.drawLine(x1, y1, x2, y2);
    }

    private void write(Ink ink, String text, int x, int y) {
        gc.setForeground(Look.colour(ink));
        gc.drawString(text, x, y, true);
    }

    private void writeCentred(Ink ink, String text, Rectangle box) {
        var extent = gc.stringExtent(text);
        write(ink, text, box.x + (box.width - extent.x) / 2, box.y + (box.height - extent.y) / 2);
    }
}
