package org.jeton.charts;

import java.awt.geom.Line2D;
import java.util.List;
import java.util.Optional;
import org.jeton.analysis.board.Range;
import org.jeton.analysis.board.Selection;
import org.jeton.graphics.Mark;
import org.jeton.graphics.Picture;
import org.jspecify.annotations.Nullable;

/**
 * A chart that is ready to be painted and pointed at.
 *
 * @param range the time that runs evenly across the plot, if any does
 * @param note what the reader must know of it, such as that it is sampled; or empty
 */
public record Drawing(
        int width,
        int height,
        int paper,
        List<Mark> frame,
        List<Mark> timeAxis,
        List<Mark> data,
        Mark.Rect plot,
        Optional<Range> range,
        Extent extent,
        String note,
        Lasso lasso)
        implements Picture {
    /** How near the pointer must come to a small mark. */
    private static final double REACH = 3;

    /** Turns a dragged rectangle, from its top left corner to its bottom right, into a selection. */
    public interface Lasso {
        Selection select(double x, double y, double toX, double toY);
    }

    @Override
    public String svgAttributes() {
        return range.map(shown -> " data-from=\"" + shown.from() + "\" data-to=\"" + shown.to() + "\"")
                .orElse("");
    }

    /** The time under a position, also beyond the plot. It needs a range. */
    public long timeAt(double x) {
        Range shown = range.orElseThrow();
        return shown.from() + Math.round((x - plot.x()) / plot.width() * (double) shown.length());
    }

    /** What is under the pointer: the topmost mark there, or else the nearest within reach. */
    public Optional<Hit> hitAt(double x, double y) {
        @Nullable Hit nearest = null;
        double least = REACH;
        for (List<Mark> marks : distance(plot, x, y) == 0 ? List.of(data, frame) : List.of(frame)) {
            for (Mark mark : marks.reversed()) {
                double distance = mark.tip() == null ? REACH : distance(mark, x, y);
                if (distance < least) {
                    least = distance;
                    nearest = (Hit) mark.tip();
                }
            }
        }
        return Optional.ofNullable(nearest);
    }

    private static double distance(Mark mark, double x, double y) {
        return switch (mark) {
            case Mark.Rect box ->
                Math.max(
                        0,
                        Math.max(
                                Math.max(box.x() - x, x - box.x() - box.width()),
                                Math.max(box.y() - y, y - box.y() - box.height())));
            case Mark.Plate plate -> distance(plate.box(), x, y);
            case Mark.Oval oval -> distance(oval.box(), x, y);
            case Mark.Dot dot -> Math.max(0, Math.hypot(dot.x() - x, dot.y() - y) - 1);
            // A firing under an arrow comes first.
            case Mark.Arrow arrow -> 0.5 + Line2D.ptSegDist(arrow.x(), arrow.y(), arrow.toX(), arrow.toY(), x, y);
            default -> REACH;
        };
    }
}
