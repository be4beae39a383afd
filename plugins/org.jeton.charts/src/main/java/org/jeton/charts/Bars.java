package org.jeton.charts;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import org.jeton.analysis.board.Selection;
import org.jeton.graphics.Ink;
import org.jeton.graphics.Mark;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Units;

/** Firings as bars in lanes. Those too narrow to see are gathered in cells, which are the paler the emptier they are. */
final class Bars {
    private static final int SHADES = 4;

    private final FiringChart chart;
    private final Firings firings;
    private final Colouring colouring;
    private final IntPredicate highlight;
    private final IntPredicate critical;
    private final Axis time;
    private final Mark.Rect area;
    private final int lanes;
    private final int columns;
    private final double cellWidth;

    /** How many workers share a lane. */
    private final double sharing;

    // For each cell: the width that is covered, the firing that leads a vote by width, its lead, and the width
    // that is on the critical path.
    private final float[] covered;
    private final int[] leader;
    private final float[] lead;
    private final float[] onPath;

    /** The classes that have been drawn. */
    final boolean[] seen;

    Bars(FiringChart chart, Mark.Rect area, int lanes, double sharing, double cellWidth, Style style) {
        this.chart = chart;
        this.area = area;
        this.lanes = lanes;
        this.sharing = sharing;
        firings = chart.run.firings();
        colouring = style.colouring();
        highlight = style.highlight();
        critical = style.critical();
        time = new Axis(chart.time.low(), chart.time.high(), area.x(), area.x() + area.width(), false);
        columns = (int) Math.max(1, Math.min(area.width() / cellWidth, 2e6 / lanes));
        this.cellWidth = area.width() / columns;
        covered = new float[lanes * columns];
        leader = new int[covered.length];
        lead = new float[covered.length];
        onPath = new float[covered.length];
        Arrays.fill(leader, -1);
        seen = new boolean[colouring.classes().size()];
    }

    /** What colours the bars, which keep their colour, and which are on the critical path. */
    record Style(Colouring colouring, IntPredicate highlight, IntPredicate critical) {}

    double middle(int lane) {
        return area.y() + (lane + 0.5) * area.height() / lanes;
    }

    /** The place of a firing's bar, at least so wide. */
    Mark.Rect bar(int firing, int lane, double least, int colour) {
        double x = Math.max(time.at((double) firings.start(firing)), area.x());
        double end = Math.min(time.at((double) firings.end(firing)), area.x() + area.width());
        return box(x, Math.max(least, end - x), lane, colour, new FiringHit(chart.run, firing));
    }

    private Mark.Rect box(double x, double width, int lane, int colour, Hit hit) {
        double each = area.height() / lanes;
        double thick = each < 5 ? each : Math.min(each * 0.8, 34);
        return new Mark.Rect(x, middle(lane) - thick / 2, width, thick, colour, hit);
    }

    void add(int firing, int lane, double weight) {
        double x = Math.max(time.at((double) firings.start(firing)), area.x());
        double width = Math.min(time.at((double) firings.end(firing)), area.x() + area.width()) - x;
        if (width >= 1.5 * cellWidth && weight == 1 && sharing == 1) {
            addBar(firing, lane);
            return;
        }
        int last = column(x + width);
        for (int column = column(x); column <= last; column++) {
            int cell = lane * columns + column;
            double left = area.x() + column * cellWidth;
            float part = (float) (weight * Math.max(1e-6, Math.min(x + width, left + cellWidth) - Math.max(x, left)));
            covered[cell] += part;
            onPath[cell] += critical.test(firing) ? part : 0;
            int before = leader[cell];
            if (before >= 0 && colouring.classOf(before) == colouring.classOf(firing)) {
                lead[cell] += part;
            } else {
                leader[cell] = part > lead[cell] ? firing : before;
                lead[cell] = Math.abs(lead[cell] - part);
            }
        }
    }

    private int column(double x) {
        return Math.clamp((long) ((x - area.x()) / cellWidth), 0, columns - 1);
    }

    private void addBar(int firing, int lane) {
        Mark.Rect bar = bar(firing, lane, 0, colour(firing, 1));
        // A hairline parts a bar from the next.
        double gap = bar.width() > 4 * cellWidth ? Math.min(1, cellWidth) : 0;
        bar = new Mark.Rect(bar.x(), bar.y(), bar.width() - gap, bar.height(), bar.colour(), bar.tip());
        chart.data.add(bar);
        double from = Math.max(bar.x(), time.at((double) firings.waitFrom(firing)));
        double waited = Math.min(bar.x() + bar.width(), time.at((double) firings.waitUntil(firing))) - from;
        if (waited > cellWidth) {
            chart.data.add(new Mark.Rect(from, bar.y(), waited, bar.height(), colour(firing, 0.3), null));
        }
        if (critical.test(firing)) {
            underline(bar);
        }
    }

    private void underline(Mark.Rect bar) {
        double thick = Math.clamp(bar.height() / 4, Math.min(1, bar.height()), 4);
        chart.data.add(new Mark.Rect(
                bar.x(), bar.y() + bar.height() - thick, bar.width(), thick, chart.palette.ink(Ink.ERROR), null));
    }

    private int colour(int firing, double strength) {
        seen[colouring.classOf(firing)] = true;
        int colour = colouring.colour(colouring.classOf(firing), chart.palette);
        double shown = highlight.test(firing) ? strength : strength * 0.2;
        return shown == 1 ? colour : chart.palette.faded(colour, shown);
    }

    /** Draws the cells; neighbours that look alike become one. */
    void finish() {
        for (int lane = 0; lane < lanes; lane++) {
            for (int column = 0, next; column < columns; column = next) {
                int cell = lane * columns + column;
                int colour = cellColour(cell);
                double busy = covered[cell];
                for (next = column + 1;
                        next < columns
                                && isCritical(cell) == isCritical(cell + next - column)
                                && colour == cellColour(cell + next - column);
                        next++) {
                    busy += covered[cell + next - column];
                }
                if (colour != Mark.CLEAR) {
                    double width = (next - column) * cellWidth;
                    Hit hit = new Crowd(new FiringHit(chart.run, leader[cell]), busy / width / sharing);
                    Mark.Rect box = box(area.x() + column * cellWidth, width, lane, colour, hit);
                    chart.data.add(box);
                    if (isCritical(cell)) {
                        underline(box);
                    }
                }
            }
        }
    }

    /** Whether a good part of what ran in a cell is on the critical path. */
    private boolean isCritical(int cell) {
        return 4 * onPath[cell] > covered[cell];
    }

    private int cellColour(int cell) {
        if (leader[cell] < 0) {
            return Mark.CLEAR;
        }
        long shade = Math.round(Math.min(1, covered[cell] / cellWidth / sharing) * (SHADES - 1));
        return colour(leader[cell], 0.4 + 0.6 * (double) shade / (SHADES - 1));
    }

    /** Cells, and one of their firings. */
    private record Crowd(Hit one, double busy) implements Hit {
        @Override
        public String text() {
            return "Short firings, busy " + Units.percent(Math.min(1, busy)) + "; one is\n" + one.text();
        }

        @Override
        public Selection selection() {
            return one.selection();
        }

        @Override
        public OptionalInt firing() {
            return one.firing();
        }
    }
}
