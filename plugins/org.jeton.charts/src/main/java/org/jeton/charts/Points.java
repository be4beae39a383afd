package org.jeton.charts;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.function.IntFunction;
import org.jeton.graphics.Mark;

/** The points of a scatter plot. Of those that fall on one spot only the last is drawn. */
final class Points {
    private static final int FEW = 1500;

    private long[] times = new long[256];
    private double[] values = new double[256];
    private int[] colours = new int[256];
    private int size;
    private double least = Double.POSITIVE_INFINITY;
    private double leastAboveZero = Double.POSITIVE_INFINITY;
    private double most = Double.NEGATIVE_INFINITY;

    /** They are numbered from 0 as they come. */
    void add(long time, double value, int colour) {
        if (size == times.length) {
            times = Arrays.copyOf(times, 2 * size);
            values = Arrays.copyOf(values, 2 * size);
            colours = Arrays.copyOf(colours, 2 * size);
        }
        times[size] = time;
        values[size] = value;
        colours[size++] = colour;
        least = Math.min(least, value);
        leastAboveZero = value > 0 ? Math.min(leastAboveZero, value) : leastAboveZero;
        most = Math.max(most, value);
    }

    int size() {
        return size;
    }

    double least(boolean log) {
        return log ? leastAboveZero : least;
    }

    double most() {
        return most;
    }

    long time(int point) {
        return times[point];
    }

    double value(int point) {
        return values[point];
    }

    void draw(FiringChart chart, Axis across, Axis up, double largest, IntFunction<Hit> hit) {
        // Coarser spots get larger dots, so that a dense cloud stays closed.
        double radius =
                (size > FEW ? Math.min(1.5, largest) : largest) / Math.sqrt(Math.min(1, chart.request.detail()));
        double high = 1.4 * radius;
        double wide = high / Math.max(1, chart.request.detail());
        int rows = (int) ((up.start() - up.end()) / high) + 2;
        BitSet taken = new BitSet();
        int first = chart.data.size();
        for (int point = size - 1; point >= 0; point--) {
            double x = Math.clamp(across.at((double) times[point]), across.start(), across.end());
            double y = Math.clamp(up.at(values[point]), up.end(), up.start());
            int column = (int) ((x - across.start()) / wide);
            int spot = column * rows + (int) ((y - up.end()) / high);
            if (!taken.get(spot)) {
                taken.set(spot);
                chart.data.add(new Mark.Dot(x, y, radius, colours[point], hit.apply(point)));
            }
        }
        Collections.reverse(chart.data.subList(first, chart.data.size()));
    }
}
