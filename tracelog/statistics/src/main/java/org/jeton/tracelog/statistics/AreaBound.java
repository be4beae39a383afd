package org.jeton.tracelog.statistics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.optim.linear.LinearConstraint;
import org.apache.commons.math3.optim.linear.LinearConstraintSet;
import org.apache.commons.math3.optim.linear.LinearObjectiveFunction;
import org.apache.commons.math3.optim.linear.NonNegativeConstraint;
import org.apache.commons.math3.optim.linear.PivotSelectionRule;
import org.apache.commons.math3.optim.linear.Relationship;
import org.apache.commons.math3.optim.linear.SimplexSolver;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.RunWorker;

/**
 * The least time in which some workers could do their firings, ignoring dependencies. A transition can go to each kind
 * of worker that has run it, at the mean time that it took there.
 */
final class AreaBound {
    private final FiringGroups groups;
    private final long[] firings;
    private final double[] work;
    private final int[] workers;

    private AreaBound(FiringGroups groups, List<RunWorker> all) {
        this.groups = groups;
        firings = new long[groups.count];
        work = new double[groups.count];
        workers = new int[groups.kinds.size()];
        all.forEach(worker -> workers[groups.kinds.indexOf(worker.kind())]++);
    }

    /** In nanoseconds: one for each rank, and last that of the whole run. */
    static double[] of(Run run, FiringGroups groups, Totals totals) {
        List<List<RunWorker>> sets = new ArrayList<>();
        IntStream.range(0, run.ranks()).forEach(_ -> sets.add(new ArrayList<>()));
        run.workers().forEach(worker -> sets.get(worker.rank()).add(worker));
        sets.add(run.workers());
        if (groups.kinds.size() > 1) {
            return ofSeveralKinds(run, groups, sets);
        }
        double[] bounds = new double[sets.size()];
        for (int worker = 0; worker < run.workers().size(); worker++) {
            for (int set : new int[] {run.workers().get(worker).rank(), run.ranks()}) {
                bounds[set] += (double) totals.busy[worker] / sets.get(set).size();
            }
        }
        return bounds;
    }

    private static double[] ofSeveralKinds(Run run, FiringGroups groups, List<List<RunWorker>> sets) {
        List<AreaBound> bounds =
                sets.stream().map(set -> new AreaBound(groups, set)).toList();
        Firings all = run.firings();
        for (int firing = 0; firing < all.count(); firing++) {
            int group = groups.of(firing);
            if (group >= 0) {
                long time = all.work(firing);
                bounds.get(run.workerOf(firing).rank()).add(group, time);
                bounds.getLast().add(group, time);
            }
        }
        return bounds.stream().mapToDouble(AreaBound::solve).toArray();
    }

    private void add(int group, long time) {
        firings[group]++;
        work[group] += (double) time;
    }

    /**
     * Finds how often all the work can be done in the time that it has taken together. The variables are how much of that each group
     * does for its transition, and last that rate. Asked this way, doing nothing is feasible, so rounding cannot make the solver
     * miss a solution.
     */
    private double solve() {
        int[] used = IntStream.range(0, groups.count)
                .filter(group -> firings[group] > 0)
                .toArray();
        double unit = Arrays.stream(work).sum();
        if (unit == 0) {
            return 0;
        }
        List<LinearConstraint> constraints = new ArrayList<>();
        double[][] loads = new double[workers.length][used.length + 1];
        for (int from = 0, to = 0; from < used.length; from = to) {
            long count = 0;
            for (; to < used.length && groups.transition(used[to]) == groups.transition(used[from]); to++) {
                count += firings[used[to]];
            }
            double[] shares = new double[used.length + 1];
            for (int i = from; i < to; i++) {
                shares[i] = -1;
                loads[used[i] % workers.length][i] = work[used[i]] / (double) firings[used[i]] * (double) count / unit;
            }
            shares[used.length] = 1;
            constraints.add(new LinearConstraint(shares, Relationship.LEQ, 0));
        }
        for (int kind = 0; kind < workers.length; kind++) {
            constraints.add(new LinearConstraint(loads[kind], Relationship.LEQ, workers[kind]));
        }
        double[] rate = new double[used.length + 1];
        rate[used.length] = 1;
        // Each transition may have a kind that takes no time, and the bound is then one nanosecond.
        constraints.add(new LinearConstraint(rate, Relationship.LEQ, unit));
        return unit
                / new SimplexSolver(1e-10, 10, 1e-14)
                        .optimize(
                                new LinearObjectiveFunction(rate, 0),
                                new LinearConstraintSet(constraints),
                                GoalType.MAXIMIZE,
                                new NonNegativeConstraint(true),
                                PivotSelectionRule.BLAND)
                        .getValue();
    }
}
