package org.jeton.cli.analyse;

import java.util.List;
import java.util.TreeMap;
import org.jeton.tracelog.run.FiringValues;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;

/** The firings with one {@code iteration}: how many, and from the first start to the last end. */
record Iteration(long number, long count, long start, long end) {
    private static final int MOST = 1000;

    /** The lowest thousand, in order. A fraction counts for the whole number below it. */
    static List<Iteration> of(Run run) {
        FiringValues values = run.values().get(FiringValues.ITERATION);
        Firings firings = run.firings();
        TreeMap<Long, Iteration> all = new TreeMap<>();
        long highest = Long.MAX_VALUE;
        for (int firing = 0; values != null && firing < firings.count(); firing++) {
            double value = Math.floor(values.number(firing));
            if (Double.isFinite(value) && (long) value <= highest) {
                Iteration one = new Iteration((long) value, 1, firings.start(firing), firings.end(firing));
                all.merge(one.number, one, Iteration::with);
                if (all.size() > MOST) {
                    all.pollLastEntry();
                    highest = all.lastKey();
                }
            }
        }
        return List.copyOf(all.values());
    }

    private Iteration with(Iteration later) {
        return new Iteration(number, count + later.count, start, Math.max(end, later.end));
    }
}
