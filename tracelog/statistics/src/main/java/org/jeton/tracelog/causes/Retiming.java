package org.jeton.tracelog.causes;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jeton.tracelog.run.BinarySearch;
import org.jeton.tracelog.run.Column;
import org.jeton.tracelog.run.Dependencies;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.WorkProgress;

/**
 * Times a run's firings again under some changes, all in one pass. Each firing keeps its rank, its kind of worker, its
 * place in their order, its tokens and its trigger; and what time passed between the last of those and its start passes again.
 */
final class Retiming {
    /** Tracing reads the clock for a packet once within its sender's code, and once within its receiver's matching. */
    private static final long CLOCK_NANOS = 20;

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
    private final long[] makespans;

    /** By worker and change: when the workers of its rank and kind are free, the earliest first. Empty for an only one. */
    private final long[][][] pools;

    /** By transition and rank, its latest firing plus 1. One that never overlaps itself may be serial. */
    private final int[][] latest;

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
        makespans = new long[changes.size()];
        latest = new int[run.transitions().size()][0];
        Map<List<Object>, long[][]> byKind = new HashMap<>();
        run.workers().stream()
                .collect(Collectors.groupingBy(
                        worker -> List.<Object>of(worker.rank(), worker.kind()), Collectors.counting()))
                .forEach(
                        (kind, count) -> byKind.put(kind, new long[count == 1 ? 0 : changes.size()][count.intValue()]));
        pools = run.workers().stream()
                .map(worker -> byKind.get(List.<Object>of(worker.rank(), worker.kind())))
                .toArray(long[][][]::new);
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
        long after = makespans[change];
        for (int firing : chains.last) {
            before = Math.max(before, chains.endOf(firing));
            after = Math.max(after, firing < 0 ? 0 : end(firing, change));
        }
        long makespan = Math.max(0, after + run.makespan() - before);
        // A farm would hand its evened jobs out in another order, and so be no slower than it was.
        return changes[change] instanceof WhatIf.EvenLoad ? Math.min(makespan, run.makespan()) : makespan;
    }

    private void time(int firing) {
        Arrays.fill(starts, 0);
        int trigger = chains.trigger(firing);
        int previous = chains.previous(firing);
        long[][] pool = pools[firings.worker(firing)];
        long possible = Math.max(
                trigger == previous ? 0 : follow(trigger, 0),
                pool.length == 0 ? follow(previous, 0) : followPool(firing, pool));
        for (int one = firings.firstDependency(firing), end = firings.dependenciesEnd(firing); one < end; one++) {
            int producer = dependencies.producer(one);
            if (dependencies.packet(one) >= 0) {
                possible = Math.max(possible, follow(producer, latencies[dependencies.route(one)]));
            } else if (pool.length > 0 || (producer != trigger && producer != previous)) {
                possible = Math.max(possible, follow(producer, 0));
            }
        }
        long start = firings.start(firing);
        long gap = start - possible;
        long matching = Math.min(gap, start - chains.packetsEnd(firing));
        long code = firings.waitFrom(firing) - start;
        long packing = firings.packing(firing);
        int transition = firings.transition(firing);
        int meeting = firings.meeting(firing);
        for (int change = 0; change < changes.length; change++) {
            long time = gap + code;
            if (changes[change] instanceof WhatIf.Faster faster && faster.transition() == transition) {
                long own = code
                        - packing
                        + (trigger < 0 || chains.isHandedOver(firing) ? 0 : Math.max(0, matching - Chains.LONG_GAP));
                time -= own - (long) ((double) own / faster.factor());
            } else if (changes[change] instanceof WhatIf.EvenLoad) {
                time = gap + (long) loads.evenTime(transition, chains.rankOf(firing));
            } else if (changes[change] instanceof WhatIf.FreeNetwork) {
                time = Math.max(0, matching - (chains.sender(firing) < 0 ? 0 : CLOCK_NANOS))
                        + Math.max(0, code - (packing == 0 ? 0 : packing + CLOCK_NANOS));
            }
            codeEnds.add(starts[change] + time);
            makespans[change] = Math.max(makespans[change], starts[change] + time);
            if (pool.length > 0) {
                occupy(pool[change], starts[change] + time);
            }
            if (meeting >= 0) {
                long at = (long) meeting * changes.length + change;
                arrivals.set(at, Math.max(arrivals.get(at), starts[change] + time));
            }
        }
    }

    /** Has a firing take the worker that is free first, and gives the time from which it had one in the run as it was. */
    private long followPool(int firing, long[][] pool) {
        for (int change = 0; change < changes.length; change++) {
            starts[change] = Math.max(starts[change], pool[change][0]);
        }
        long free = chains.endOf(chains.previous(firing));
        int transition = firings.transition(firing);
        if (loads.overlaps(transition)) {
            return free;
        }
        if (latest[transition].length == 0) {
            latest[transition] = new int[run.ranks()];
        }
        int before = latest[transition][chains.rankOf(firing)] - 1;
        latest[transition][chains.rankOf(firing)] = firing + 1;
        return Math.max(free, follow(before, 0));
    }

    private static void occupy(long[] free, long until) {
        int place = BinarySearch.first(1, free.length, worker -> free[worker] > until) - 1;
        System.arraycopy(free, 1, free, 0, place);
        free[place] = until;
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
