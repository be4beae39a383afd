package org.jeton.charts;

import java.util.Arrays;
import org.jeton.analysis.board.Range;
import org.jeton.tracelog.run.Firings;

/** Cuts time into slices, and finds for several rows how many intervals cover each slice on average. */
final class Slices {
    private final double[] edges;
    private final boolean even;

    /** By row, and empty until the row is used: the parts of slices that are covered, and how the count of whole covers changes. */
    private final double[][] parts;

    private final double[][] changes;

    /** Equal slices. */
    Slices(Range range, int count, int rows) {
        this(new double[count + 1], true, rows);
        Arrays.setAll(edges, i -> (double) range.from() + (double) range.length() * i / count);
    }

    /** Slices between ascending times. */
    Slices(double[] edges, int rows) {
        this(edges, false, rows);
    }

    private Slices(double[] edges, boolean even, int rows) {
        this.edges = edges;
        this.even = even;
        parts = new double[rows][0];
        changes = new double[rows][0];
    }

    int count() {
        return edges.length - 1;
    }

    double edge(int slice) {
        return edges[slice];
    }

    void add(int row, long begin, long end, double weight) {
        double from = Math.max((double) begin, edges[0]);
        double to = Math.min((double) end, edges[count()]);
        if (from >= to) {
            return;
        }
        if (!has(row)) {
            parts[row] = new double[count()];
            changes[row] = new double[count()];
        }
        int first = sliceAt(from);
        int last = sliceAt(to);
        if (first == last) {
            parts[row][first] += weight * (to - from);
        } else {
            parts[row][first] += weight * (edges[first + 1] - from);
            parts[row][last] += weight * (to - edges[last]);
            changes[row][first + 1] += weight;
            changes[row][last] -= weight;
        }
    }

    boolean has(int row) {
        return parts[row].length > 0;
    }

    double[] means(int row) {
        double[] means = new double[count()];
        double whole = 0;
        for (int slice = 0; slice < parts[row].length; slice++) {
            whole += changes[row][slice];
            means[slice] = whole + parts[row][slice] / (edges[slice + 1] - edges[slice]);
        }
        return means;
    }

    private int sliceAt(double time) {
        int found = even
                ? (int) ((time - edges[0]) / (edges[count()] - edges[0]) * count())
                : Arrays.binarySearch(edges, time);
        return Math.min(found < 0 ? -found - 2 : found, count() - 1);
    }

    /** Adds a firing, without its waiting in a collective. */
    void addWork(int row, Firings firings, int firing, double weight) {
        add(row, firings.start(firing), firings.waitFrom(firing), weight);
        if (firings.meeting(firing) >= 0) {
            add(row, firings.waitUntil(firing), firings.end(firing), weight);
        }
    }
}
