package org.jeton.charts;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import org.jeton.analysis.board.Option;
import org.jeton.analysis.board.Range;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.Subject;
import org.jeton.graphics.Ink;
import org.jeton.graphics.Mark;
import org.jspecify.annotations.Nullable;

/** A chart in the making: its data, its axes and its legend. All charts have the same margins, so their times line up. */
sealed class ChartBuilder permits FiringChart {
    static final double LEFT = 92;
    static final double TOP = 26;
    static final double BOTTOM = 24;

    /** The middle of the row above the plot. */
    static final double LEGEND = TOP / 2 - 2;

    private static final double RIGHT = 16;
    private static final double SWATCH = 10;

    final ChartRequest request;
    final Range range;
    final ChartPalette palette;
    final List<Mark> frame = new ArrayList<>();
    final List<Mark> data = new ArrayList<>();
    final double width;
    final double height;
    final double right;
    final double bottom;
    final Axis time;

    Drawing.Lasso lasso = (_, _, _, _) -> Selection.ALL;

    private final List<Mark> timeAxis = new ArrayList<>();
    final List<String> notes = new ArrayList<>();
    private Extent extent;
    private boolean overTime;
    private double legendEnd = LEFT;
    private int unlisted;

    ChartBuilder(ChartRequest request) {
        this.request = request;
        range = request.range();
        palette = new ChartPalette(request.dark());
        extent = request.extent();
        width = Math.max(20, request.width() - LEFT - RIGHT);
        height = Math.max(20, request.height() - TOP - BOTTOM);
        right = LEFT + width;
        bottom = TOP + height;
        time = new Axis((double) range.from(), (double) range.to(), LEFT, right, false);
    }

    boolean is(Option option, String choice) {
        return request.view().get(option).equals(choice);
    }

    /** Widens the scales to hold these numbers, and gives them as they are now. */
    Extent span(double low, double high, double most) {
        extent = extent.union(new Extent(low, high, most));
        return extent;
    }

    void note(String text) {
        notes.add(text);
    }

    double x(long nanos) {
        return time.at((double) nanos);
    }

    void drawTimeAxis() {
        overTime = true;
        double label = time.ticks(90, true).stream()
                .mapToDouble(tick -> Mark.Text.width(tick.label(), Mark.Text.SIZE))
                .max()
                .orElse(0);
        across(timeAxis, time, time.ticks(Math.max(90, label + 30), true));
        lasso = (x, _, toX, _) -> Selection.of(times(x, toX));
    }

    Subject times(double x, double toX) {
        return Subject.between(Subject.Type.TIME, Math.round(time.valueAt(x)), Math.round(time.valueAt(toX)));
    }

    /** Upright lines, with their labels below the plot. */
    void across(List<Mark> layer, Axis axis, List<Axis.Tick> ticks) {
        double free = 0;
        for (Axis.Tick tick : ticks) {
            double x = axis.at(tick.value());
            double half = Mark.Text.width(tick.label(), Mark.Text.SIZE) / 2;
            layer.add(new Mark.Rect(x, TOP, 1, height + 4, palette.grid(), null));
            double middle = Math.min(x, request.width() - half - 4);
            if (middle - half >= free) {
                layer.add(label(tick.label(), middle, bottom + 13, 0.5));
                free = middle + half + 4;
            }
        }
    }

    /** Level lines, with their labels on the left. */
    void up(Axis axis, List<Axis.Tick> ticks) {
        for (Axis.Tick tick : ticks) {
            double y = axis.at(tick.value());
            frame.add(new Mark.Rect(LEFT - 4, y, width + 4, 1, palette.grid(), null));
            frame.add(label(Mark.Text.fit(tick.label(), LEFT - 8), LEFT - 8, y, 1));
        }
    }

    /** The same for an axis of counts, which has no lines at fractions. */
    void upInWholeNumbers(Axis axis) {
        up(axis, axis.wholeTicks(24));
    }

    /** The same with labels of another form. */
    void up(Axis axis, DoubleFunction<String> label) {
        up(axis, Axis.relabelled(axis.ticks(24, false), label));
    }

    /** Names equal rows between two heights, as many as have room; a click on a name selects its subject. */
    void nameRows(int rows, double from, double to, IntFunction<String> name, IntFunction<Selection> subject) {
        double each = (to - from) / rows;
        int stride = (int) Math.ceil(13 / each);
        for (int row = 0; row < rows; row += stride) {
            int named = row;
            double y = from + (row + 0.5) * each;
            Hit hit = Hit.of(() -> name.apply(named), () -> subject.apply(named));
            frame.add(new Mark.Rect(0, y - 6, LEFT - 4, 12, Mark.CLEAR, hit));
            frame.add(label(fitKeepingEnd(name.apply(row), LEFT - 8), LEFT - 6, y, 1));
        }
    }

    /** Long names often differ only in their ends. */
    private static String fitKeepingEnd(String name, double width) {
        int cut = name.offsetByCodePoints(name.length(), -Math.min(4, name.codePointCount(0, name.length())));
        return Mark.Text.width(name, Mark.Text.SIZE) <= width
                ? Mark.Text.fit(name, width)
                : Mark.Text.fit(name.substring(0, cut), width - Mark.Text.width(name.substring(cut), Mark.Text.SIZE))
                        + Mark.Text.fit(name.substring(cut), width);
    }

    /** In the ink of ordinary text, whereas a {@link #label} is faint. */
    Mark.Text text(String text, double x, double y, double anchor) {
        return new Mark.Text(text, x, y, anchor, Mark.Text.SIZE, false, palette.ink(Ink.TEXT));
    }

    /** The area of the data. */
    Mark.Rect plot() {
        return new Mark.Rect(LEFT, TOP, width, height, Mark.CLEAR, null);
    }

    Mark.Text label(String text, double x, double y, double anchor) {
        return new Mark.Text(text, x, y, anchor, Mark.Text.SIZE, false, palette.ink(Ink.FAINT));
    }

    /** Says what the numbers up the side are. */
    void unit(String text) {
        frame.add(label(Mark.Text.fit(text, LEFT - 10), LEFT - 8, LEGEND, 1));
    }

    void legend(Colouring colouring, boolean[] seen) {
        for (int index = 0; index < seen.length; index++) {
            if (seen[index]
                    || (colouring.ordered() && !colouring.classes().get(index).grey())) {
                Colouring.Entry entry = colouring.classes().get(index);
                legend(entry.label(), colouring.colour(index, palette), entry.subject());
            }
        }
    }

    /** Adds to the row above the plot, or counts what has no room there. */
    void legend(String name, int colour, @Nullable Subject subject) {
        String text = Mark.Text.fit(name, 220);
        long capitals = text.chars().filter(Character::isUpperCase).count();
        double room = SWATCH + 4 + Mark.Text.width(text, Mark.Text.SIZE) + 1.5 * (double) capitals;
        if (unlisted > 0 || legendEnd + room > right - 40) {
            unlisted++;
            return;
        }
        double y = LEGEND;
        Hit hit = Hit.of(() -> name, () -> subject == null ? Selection.ALL : Selection.of(subject));
        frame.add(new Mark.Rect(legendEnd, y - 7, room, 14, Mark.CLEAR, hit));
        frame.add(new Mark.Rect(legendEnd, y - SWATCH / 2, SWATCH, SWATCH, colour, null));
        frame.add(text(text, legendEnd + SWATCH + 4, y, 0));
        legendEnd += room + 12;
    }

    /** In place of data. */
    void explain(String text) {
        frame.add(text(Mark.Text.fit(text, width), LEFT + width / 2, TOP + height / 2, 0.5));
    }

    Drawing finish() {
        if (unlisted > 0) {
            frame.add(label("+" + unlisted, legendEnd, LEGEND, 0));
        }
        return new Drawing(
                request.width(),
                request.height(),
                palette.paper(),
                List.copyOf(frame),
                List.copyOf(timeAxis),
                List.copyOf(data),
                plot(),
                overTime ? Optional.of(range) : Optional.empty(),
                extent,
                String.join(" ", notes),
                lasso);
    }
}
