package org.jeton.tracelog.statistics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.jeton.tracelog.run.Column;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.WorkProgress;

/** The exact quartiles of some durations, interpolated as R does by default. */
public record Quartiles(double first, double median, double third) {
    /** A duration above this is an outlier. */
    public double fence() {
        return third + 1.5 * (third - first);
    }

    /** One for each group. */
    static List<Quartiles> of(Run run, FiringGroups groups, Moments[] durations, WorkProgress progress) {
        long[] next = new long[groups.count];
        for (int group = 1; group < groups.count; group++) {
            next[group] = next[group - 1] + durations[group - 1].count();
        }
        Firings firings = run.firings();
        try (Column sorted = run.store().column()) {
            for (int firing = 0; firing < firings.count(); firing++) {
                progress.at(firing, firings.count());
                int group = groups.of(firing);
                if (group >= 0) {
                    sorted.set(next[group]++, firings.duration(firing));
                }
            }
            List<Quartiles> all = new ArrayList<>();
            for (int group = 0; group < groups.count; group++) {
                all.add(of(sorted, next[group] - durations[group].count(), next[group]));
            }
            return all;
        }
    }

    private static Quartiles of(Column numbers, long from, long to) {
        if (from == to) {
            return new Quartiles(0, 0, 0);
        }
        long[] wanted = new long[6];
        for (int quarter = 1; quarter <= 3; quarter++) {
            wanted[2 * quarter - 2] = from + (to - from - 1) * quarter / 4;
            wanted[2 * quarter - 1] = Math.min(to - 1, wanted[2 * quarter - 2] + 1);
        }
        select(numbers, from, to, wanted, new SplittableRandom(to));
        double[] found = new double[3];
        for (int quarter = 1; quarter <= 3; quarter++) {
            long below = numbers.get(wanted[2 * quarter - 2]);
            long above = numbers.get(wanted[2 * quarter - 1]);
            found[quarter - 1] = (double) below + (double) ((above - below) * ((to - from - 1) * quarter % 4)) / 4;
        }
        return new Quartiles(found[0], found[1], found[2]);
    }

    /** Sorts a range only as far as it takes to get the right numbers to the wanted positions. */
    private static void select(Column numbers, long from, long to, long[] wanted, SplittableRandom random) {
        if (to - from < 2 || Arrays.stream(wanted).noneMatch(at -> from <= at && at < to)) {
            return;
        }
        long pivot = numbers.get(random.nextLong(from, to));
        long less = from;
        long more = to;
        for (long at = from; at < more; ) {
            long number = numbers.get(at);
            if (number < pivot) {
                numbers.set(at++, numbers.get(less));
                numbers.set(less++, number);
            } else if (number > pivot) {
                numbers.set(at, numbers.get(--more));
                numbers.set(more, number);
            } else {
                at++;
            }
        }
        select(numbers, from, less, wanted, random);
        select(numbers, more, to, wanted, random);
    }
}
