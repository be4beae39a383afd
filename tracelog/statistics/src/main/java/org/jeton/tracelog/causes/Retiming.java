package org.jeton.tracelog.causes;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jeton.tracelog.run.Column;
import org.jeton.tracelog.run.Dependencies;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.WorkProgress;

/**
 * Times a run's firings again under some changes, all in one pass. Each firing keeps its worker, its place in that worker's order,
 * its tokens and its trigger; and what time passed between the last of those and its start passes again.
 */
final class Retiming {
    private final Run run;
    private final Firings firings;
    private final Dependencies dependencies;
    private final Chains chains;
    private final Loads loads;
    private final WhatIf[] changes;

    /** By firing and change, when its code ends; and by meeting and change, when the last member's does. */
    private final Column codeEnds;

    private final Column arrivals;

    /** By route, its quickest packet. A slower one has waited for its receiver. */
    private final long[] latencies;

    private final long[] starts;

    private Retiming(Run run, Chains chains, Loads loads, List<WhatIf> changes) {
        this.run = run;
        this.chains = chains;
        this.loads = loads;
        this.changes = changes.toArray(new WhatIf[0]);
        firings = run.firings();
        dependencies = run.dependencies();
        codeEnds = run.store().column();
        arrivals = run.store().column();
        starts = new long[changes.size()];
        latencies = new long[run.routes().size()];
        Arrays.fill(latencies, Long.MAX_VALUE);
        for (int one = 0; one < dependencies.count() && run.packets().count() > 0; one++) {
            if (dependencies.packet(one) >= 0) {
                latencies[dependencies.route(one)] =
                        Math.min(latencies[dependencies.route(one)], dependencies.packetTime(one));
            }
        }
    }

    /** The quickest first. */
    static List<WhatIf.Estimate> of(Run run, Chains chains, Loads loads, List<WhatIf> changes, WorkProgress progress) {
        Retiming timing = new Retiming(run, chains, loads, changes);
        try (Column _ = timing.codeEnds;
                Column _ = timing.arrivals) {
            for (int firing = 0; firing < run.firings().count() && !changes.isEmpty(); firing++) {
                progress.at(firing, run.firings().count());
                timing.time(firing);
            }
            return IntStream.range(0, changes.size())
                    .mapToObj(change -> new WhatIf.Estimate(changes.get(change), (double) timing.makespan(change)))
                    .sorted(Comparator.comparingDouble(WhatIf.Estimate::makespan))
                    .toList();
        }
    }

    private long makespan(int change) {
        long before = 0;
        long after = 0;
        for (int firing : chains.last) {
            before = Math.max(before, chains.endOf(firing));
            after = Math.max(after, firing < 0 ? 0 : end(firing, change));
        }
        return Math.max(0, after + run.makespan() - before);
    }

    private void time(int firing) {
        Arrays.fill(starts, 0);
        int trigger = chains.trigger(firing);
        int previous = chains.previous(firing);
        long possible = Math.max(follow(trigger, 0), previous == trigger ? 0 : follow(previous, 0));
        for (int one = firings.firstDependency(firing), end = firings.dependenciesEnd(firing); one < end; one++) {
            int producer = dependencies.producer(one);
            if (dependencies.packet(one) >= 0) {
                possible = Math.max(possible, follow(producer, latencies[dependencies.route(one)]));
            } else if (producer != trigger && producer != previous) {
                possible = Math.max(possible, follow(producer, 0));
            }
        }
        long start = firings.start(firing);
        long gap = start - possible;
        long matching = Math.min(gap, start - chains.packetsEnd(firing));
        long code = firings.waitFrom(firing) - start;
        int transition = firings.transition(firing);
        int meeting = firings.meeting(firing);
        for (int change = 0; change < changes.length; change++) {
            long time = gap + code;
            if (changes[change] instanceof WhatIf.Faster faster && faster.transition() == transition) {
                long own = code + (trigger < 0 ? 0 : Math.max(0, matching - Chains.LONG_GAP));
                time -= own - (long) ((double) own / faster.factor());
            } else if (changes[change] instanceof WhatIf.EvenLoad) {
                time = gap + (long) loads.evenTime(transition, firings.worker(firing));
            } else if (changes[change] instanceof WhatIf.FreeNetwork) {
                time = matching + code;
            }
            codeEnds.add(starts[change] + time);
            if (meeting >= 0) {
                long at = (long) meeting * changes.length + change;
                arrivals.set(at, Math.max(arrivals.get(at), starts[change] + time));
            }
        }
    }

    /** Has the present firing start no sooner than some time after another's end, and gives that time in the run as it was. */
    private long follow(int earlier, long latency) {
        if (earlier < 0) {
            return 0;
        }
        for (int change = 0; change < changes.length; change++) {
            starts[change] = Math.max(
                    starts[change],
                    end(earlier, change) + (changes[change] instanceof WhatIf.FreeNetwork ? 0 : latency));
        }
        return firings.end(earlier) + latency;
    }

    private long end(int firing, int change) {
        int meeting = firings.meeting(firing);
        if (meeting < 0) {
            return codeEnds.get((long) firing * changes.length + change);
        }
        boolean free = changes[change] instanceof WhatIf.FreeNetwork && firings.knowsArrival(firing);
        return arrivals.get((long) meeting * changes.length + change)
                + (free ? 0 : firings.end(firing) - firings.waitUntil(firing));
    }
}
