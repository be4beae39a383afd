package org.jeton.ui.kernels;

import java.util.Arrays;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.jeton.graphics.Typeface;
import org.jeton.kernels.timeline.KernelTimeline;

/** Where a timeline's rows and columns are, before scrolling. The rows' heads stand left of x = 0, the columns' above y = 0. */
final class TimelineGrid {
    static final int HEAD_WIDTH = 270;
    static final int HEAD_HEIGHT = 38;
    static final int ROW_HEIGHT = 54;

    private static final int NARROWEST = 26;
    private static final int WIDEST_LABEL = 84;
    private static final int LOOP_END = 6;

    final KernelTimeline timeline;

    /** The left edge of each column in pixels, and then the right edge of the last. */
    private final int[] lefts;

    TimelineGrid(KernelTimeline timeline) {
        this.timeline = timeline;
        var columns = timeline.columns();
        int[] widths = columns.stream()
                .mapToInt(column -> column.kind() == KernelTimeline.Kind.LOOP_END
                        ? LOOP_END
                        : Math.max(
                                Math.clamp(Typeface.CODE.width(column.label()) + 8, NARROWEST, WIDEST_LABEL),
                                Typeface.CODE.width(
                                                String.valueOf(column.place().line()))
                                        + 8))
                .toArray();
        timeline.rows().stream()
                .flatMap(row -> row.cells().stream())
                .filter(cell -> !cell.text().isEmpty())
                .forEach(cell -> widths[cell.column()] = Math.max(widths[cell.column()], markWidth(cell) + 6));
        lefts = new int[widths.length + 1];
        for (int i = 0; i < widths.length; i++) {
            lefts[i + 1] = lefts[i] + widths[i];
        }
    }

    private static int markWidth(KernelTimeline.Cell cell) {
        return Math.max(20, Typeface.CODE.width(cell.text()) + 8);
    }

    Point size() {
        return new Point(lefts[lefts.length - 1], timeline.rows().size() * ROW_HEIGHT);
    }

    Rectangle box(int row, int column) {
        return new Rectangle(lefts[column], row * ROW_HEIGHT, lefts[column + 1] - lefts[column], ROW_HEIGHT);
    }

    Rectangle mark(int row, KernelTimeline.Cell cell) {
        var box = box(row, cell.column());
        return new Rectangle(
                box.x + (box.width - markWidth(cell)) / 2, box.y + (box.height - 20) / 2, markWidth(cell), 20);
    }

    /** The column nearest to x. The timeline must have one. */
    int columnAt(int x) {
        int found = Arrays.binarySearch(lefts, x);
        return Math.clamp(found >= 0 ? found : -found - 2, 0, lefts.length - 2);
    }
}
