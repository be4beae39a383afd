package org.jeton.tracelog.causes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jeton.tracelog.causes.RootCause.Activity;
import org.jeton.tracelog.run.BinarySearch;
import org.jeton.tracelog.run.Column;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.WorkProgress;

/**
 * Charges every idle moment of every worker. The time from a firing's trigger to its start is that firing's own. Any other waiting
 * is for a worker that may only be late itself; such chains of waits all hang on the one that leads from the run's start to its
 * last firing, so the time goes to what that chain is doing meanwhile.
 */
@SuppressWarnings("EnumOrdinal") // They are indexes.
final class WaitCharges {
    private static final List<WaitKind> KINDS = List.of(WaitKind.values());
    private static final List<Activity> ACTIVITIES = List.of(Activity.values());

    private final Run run;
    private final Firings firings;
    private final Chains chains;
    private final boolean[] timed;

    /** The deciding chain, last firing first. Each stands for the time from the end of the next one's code to the end of its own. */
    private final Column chain;

    /** By position on it and kind: how many more waits span that firing than the one at the position before. */
    private final Column counts;

    /** By transition and rank, once there is any: the nanoseconds by activity and kind. */
    private final double[][][] charged;

    private WaitCharges(Run run, Chains chains) {
        this.run = run;
        this.chains = chains;
        firings = run.firings();
        chain = run.store().column();
        counts = run.store().column();
        timed = new boolean[run.transitions().size()];
        IntStream.range(0, timed.length)
                .forEach(i -> timed[i] = run.transitions().get(i).timed());
        charged = new double[timed.length][0][];
    }

    /** The costliest first. */
    static List<RootCause> of(Run run, Chains chains, WorkProgress progress) {
        WaitCharges charges = new WaitCharges(run, chains);
        try (Column _ = charges.chain;
                Column _ = charges.counts) {
            if (run.firings().count() > 0) {
                charges.markWaits(progress);
                charges.addUp();
            }
            return charges.causes();
        }
    }

    /** The firing whose code's end led to its trigger's end, or -1. */
    private int parent(int firing) {
        int trigger = chains.trigger(firing);
        int parent = trigger < 0 ? -1 : firings.lastMember(trigger);
        // Only a trace that is cut in a collective has a later one.
        return parent < firing ? parent : trigger;
    }

    private long codeEnd(int firing) {
        return firing < 0 ? 0 : firings.waitFrom(firing);
    }

    private void markWaits(WorkProgress progress) {
        int lastOfAll = IntStream.of(chains.last)
                .boxed()
                .max(Comparator.comparingLong(chains::endOf).thenComparing(Comparator.naturalOrder()))
                .orElseThrow();
        for (int firing = firings.lastMember(lastOfAll); firing >= 0; firing = parent(firing)) {
            chain.add(firing);
        }
        for (int firing = 0; firing < firings.count(); firing++) {
            progress.at(firing, firings.count());
            long free = chains.endOf(chains.previous(firing));
            long triggered = chains.endOf(chains.trigger(firing));
            mark(free, triggered, chains.kind(firing));
            charge(firing, Math.max(free, triggered), firings.start(firing), chains.kind(firing), 1);
            if (firings.meeting(firing) >= 0) {
                mark(firings.waitFrom(firing), firings.waitUntil(firing), WaitKind.COLLECTIVE);
                if (firings.knowsArrival(firing)) {
                    chargeExchange(firing, 0, Long.MAX_VALUE, WaitKind.COLLECTIVE, 1);
                }
            }
        }
        for (int firing : chains.last) {
            mark(chains.endOf(firing), firings.end(lastOfAll), WaitKind.NO_MORE_WORK);
            chargeExchange(lastOfAll, chains.endOf(firing), Long.MAX_VALUE, WaitKind.NO_MORE_WORK, 1);
        }
    }

    /** Charges the two ends of a wait, and counts it for all the chain's firings between them. */
    private void mark(long from, long to, WaitKind kind) {
        if (from >= to) {
            return;
        }
        int latest = positionAt(to - 1);
        int earliest = positionAt(from);
        charge((int) chain.get(latest), from, to, kind, 1);
        if (earliest > latest) {
            charge((int) chain.get(earliest), from, to, kind, 1);
            count(latest + 1, kind, 1);
            count(earliest, kind, -1);
        }
    }

    private int positionAt(long time) {
        return BinarySearch.first(1, (int) chain.size(), position -> codeEnd((int) chain.get(position)) <= time) - 1;
    }

    private void count(int position, WaitKind kind, int change) {
        long at = (long) position * KINDS.size() + kind.ordinal();
        counts.set(at, counts.get(at) + change);
    }

    private void addUp() {
        int[] waits = new int[KINDS.size()];
        for (long position = 0; position < chain.size(); position++) {
            for (int kind = 0; kind < waits.length; kind++) {
                waits[kind] += (int) counts.get(position * waits.length + kind);
                if (waits[kind] > 0) {
                    charge((int) chain.get(position), 0, Long.MAX_VALUE, KINDS.get(kind), waits[kind]);
                }
            }
        }
    }

    /** Charges what a firing stands for between two times, for so many waits. */
    private void charge(int firing, long from, long to, WaitKind kind, int waits) {
        int trigger = chains.trigger(firing);
        int previous = chains.previous(firing);
        long start = firings.start(firing);
        long packetsEnd = chains.packetsEnd(firing);
        if (trigger >= 0) {
            chargeExchange(trigger, from, to, kind, waits);
        }
        add(
                Activity.PACKETS,
                chains.sender(firing),
                kind,
                waits * overlap(chains.endOf(trigger), packetsEnd, from, to));
        double gap = waits * overlap(packetsEnd, start, from, to);
        if (previous >= 0 && !timed[firings.transition(previous)]) {
            add(Activity.UNTIMED, previous, kind, gap);
        } else {
            Activity starting = chains.isHandedOver(firing) ? Activity.HAND_OVER : Activity.MATCHING;
            add(trigger < 0 ? Activity.START_UP : starting, firing, kind, gap);
        }
        long packingFrom = codeEnd(firing) - firings.packing(firing);
        add(Activity.CODE, firing, kind, waits * overlap(start, packingFrom, from, to));
        add(Activity.PACKING, firing, kind, waits * overlap(packingFrom, codeEnd(firing), from, to));
    }

    private void chargeExchange(int firing, long from, long to, WaitKind kind, int waits) {
        if (firings.meeting(firing) >= 0) {
            add(
                    firings.knowsArrival(firing) ? Activity.EXCHANGE : Activity.CODE,
                    firing,
                    kind,
                    waits * overlap(firings.waitUntil(firing), firings.end(firing), from, to));
        }
    }

    private static double overlap(long start, long end, long from, long to) {
        return (double) Math.max(0, Math.min(end, to) - Math.max(start, from));
    }

    private void add(Activity activity, int firing, WaitKind kind, double nanos) {
        if (nanos > 0 && firing >= 0) {
            int transition = firings.transition(firing);
            int rank = chains.rankOf(firing);
            if (charged[transition].length == 0) {
                charged[transition] = new double[run.ranks()][0];
            }
            if (charged[transition][rank].length == 0) {
                charged[transition][rank] = new double[ACTIVITIES.size() * KINDS.size()];
            }
            charged[transition][rank][activity.ordinal() * KINDS.size() + kind.ordinal()] += nanos;
        }
    }

    private List<RootCause> causes() {
        List<RootCause> causes = new ArrayList<>();
        for (int transition = 0; transition < charged.length; transition++) {
            for (int rank = 0; rank < charged[transition].length; rank++) {
                double[] times = charged[transition][rank];
                for (int first = 0; first < times.length; first += KINDS.size()) {
                    Map<WaitKind, Double> waits = new EnumMap<>(WaitKind.class);
                    double sum = 0;
                    for (WaitKind kind : KINDS) {
                        waits.put(kind, times[first + kind.ordinal()]);
                        sum += times[first + kind.ordinal()];
                    }
                    if (sum > 0) {
                        causes.add(new RootCause(
                                ACTIVITIES.get(first / KINDS.size()),
                                transition,
                                rank,
                                waits,
                                sum / run.workers().size()));
                    }
                }
            }
        }
        causes.sort(Comparator.comparingDouble(cause -> -cause.lost()));
        return List.copyOf(causes);
    }
}
