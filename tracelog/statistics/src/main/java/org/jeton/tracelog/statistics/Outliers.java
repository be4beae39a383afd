package org.jeton.tracelog.statistics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.WorkProgress;

/** The firings that are longer than Q3 + 1.5 IQR among those of their transition on their kind of worker. */
public final class Outliers {
    /** All are counted, and so many are listed. */
    public static final int LISTED = 1000;

    /** {@code excess} is how much longer than its group's median the firing took. */
    public record Outlier(int firing, double median, double excess) {}

    private final long[] counts;
    private final double[] excess;
    private final List<Outlier> worst;

    Outliers(Run run, FiringGroups groups, List<Quartiles> quartiles, WorkProgress progress) {
        counts = new long[run.transitions().size()];
        excess = new double[counts.length];
        double[] fences = quartiles.stream().mapToDouble(Quartiles::fence).toArray();
        Comparator<Outlier> order = Comparator.comparingDouble(Outlier::excess);
        PriorityQueue<Outlier> kept = new PriorityQueue<>(order);
        Firings firings = run.firings();
        for (int firing = 0; firing < firings.count(); firing++) {
            progress.at(firing, firings.count());
            int group = groups.of(firing);
            if (group >= 0 && (double) firings.duration(firing) > fences[group]) {
                double median = quartiles.get(group).median();
                double over = (double) firings.duration(firing) - median;
                counts[groups.transition(group)]++;
                excess[groups.transition(group)] += over;
                if (kept.size() < LISTED || over > kept.element().excess()) {
                    kept.add(new Outlier(firing, median, over));
                }
                if (kept.size() > LISTED) {
                    kept.remove();
                }
            }
        }
        List<Outlier> sorted = new ArrayList<>(kept);
        sorted.sort(order.reversed().thenComparingInt(Outlier::firing));
        worst = List.copyOf(sorted);
    }

    public long count(int transition) {
        return counts[transition];
    }

    /** The time that a transition's outliers took beyond their medians. */
    public double excess(int transition) {
        return excess[transition];
    }

    /** Those that cost most, the worst first. */
    public List<Outlier> worst() {
        return worst;
    }
}
