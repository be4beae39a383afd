package org.jeton.tracelog.statistics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import org.jeton.tracelog.run.Dependencies;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Route;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.WorkProgress;

/**
 * How often one of a transition's several inputs was the last to arrive. In a trace without places, an input is all that
 * comes from one transition.
 *
 * @param lateness how long after the last of the other inputs it came, each time; initial tokens come at time 0
 * @param blocked the sum of those times, without what overlaps on one rank
 * @param joins whether another input, too, came from another transition
 */
public record LateInput(int transition, String input, Moments lateness, long blocked, boolean joins) {
    /** The worst first. */
    static List<LateInput> of(Run run, WorkProgress progress) {
        List<Route> routes = run.routes();
        // An input is known by the first of its routes.
        var firstRoutes = new HashMap<Route, Integer>();
        int[] inputOf = new int[routes.size()];
        int[] inputs = new int[run.transitions().size()];
        for (int route = 0; route < inputOf.length; route++) {
            Route way = routes.get(route);
            int own = route;
            inputOf[route] =
                    firstRoutes.computeIfAbsent(way.place() < 0 ? way : new Route(-1, way.place(), way.to()), _ -> own);
            inputs[way.to()] = way.place() < 0
                    ? inputs[way.to()] + 1
                    : run.transitions().get(way.to()).inputs().size();
        }
        Tally tally = new Tally(run, inputOf);
        for (int firing = 0; firing < run.firings().count(); firing++) {
            progress.at(firing, run.firings().count());
            if (inputs[run.firings().transition(firing)] > 1) {
                tally.add(firing);
            }
        }
        List<LateInput> all = new ArrayList<>();
        for (int input = 0; input < inputOf.length; input++) {
            Route way = routes.get(input);
            if (tally.lateness[input].count() > 0) {
                String name = way.place() < 0 ? run.transitionName(way.from()) : run.placeName(way.place());
                all.add(new LateInput(way.to(), name, tally.lateness[input], tally.blocked[input], tally.joins[input]));
            }
        }
        all.sort(Comparator.comparingLong(LateInput::blocked).reversed());
        return List.copyOf(all);
    }

    private static final class Tally {
        private final Run run;
        private final int[] inputOf;
        private final Moments[] lateness;
        private final long[] blocked;
        private final boolean[] joins;

        /** By input and rank; empty until the input is late. */
        private final long[][] blockedUntil;

        Tally(Run run, int[] inputOf) {
            this.run = run;
            this.inputOf = inputOf;
            lateness = Moments.array(inputOf.length);
            blocked = new long[inputOf.length];
            joins = new boolean[inputOf.length];
            blockedUntil = new long[inputOf.length][0];
        }

        void add(int firing) {
            Firings firings = run.firings();
            Dependencies dependencies = run.dependencies();
            int first = firings.firstDependency(firing);
            int end = firings.dependenciesEnd(firing);
            int late = -1;
            long last = 0;
            for (int dependency = first; dependency < end; dependency++) {
                if (dependencies.arrival(dependency) > last) {
                    last = dependencies.arrival(dependency);
                    late = dependency;
                }
            }
            if (late < 0) {
                return;
            }
            int input = inputOf[dependencies.route(late)];
            long others = 0;
            for (int dependency = first; dependency < end; dependency++) {
                if (inputOf[dependencies.route(dependency)] != input) {
                    others = Math.max(others, dependencies.arrival(dependency));
                    joins[input] |= isForeign(dependency) && isForeign(late);
                }
            }
            if (last > others) {
                lateness[input].add((double) (last - others));
                if (blockedUntil[input].length == 0) {
                    blockedUntil[input] = new long[run.ranks()];
                }
                long[] until = blockedUntil[input];
                int rank = run.workerOf(firing).rank();
                blocked[input] += Math.max(0, last - Math.max(others, until[rank]));
                until[rank] = Math.max(until[rank], last);
            }
        }

        private boolean isForeign(int dependency) {
            Route way = run.routes().get(run.dependencies().route(dependency));
            return way.from() != way.to();
        }
    }
}
