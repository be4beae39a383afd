package org.jeton.predictor;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;
import org.jeton.runtime.counting.TaskName;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Lesson} for one predicted run. If that has other parameters or ranks than the trace's, two probes tell how each
 * transition's work differs.
 */
public final class AppliedLesson implements LearntDurations {
    /** Probes that differ by less, beyond their own noise, are taken to have done the same work. */
    private static final double NOISE = 0.1;

    /** What even two runs of one program differ by. */
    private static final double LEAST_SPREAD = 0.05;

    /** A shorter firing is measured worse than it is learnt, even from a run of another size. */
    private static final double LEAST_MEASURED_NANOS = 20_000;

    /** A rank with so few firings of a transition never shows their steady cost. */
    private static final int FEW_FIRINGS = 3;

    /**
     * @param work the predicted run's over the trace's
     * @param machine the trace's time over this machine's
     * @param cold the nanoseconds of each traced firing that only a probe shows to be warm-up
     * @param exchange those that go to moving a collective's bytes
     * @param traffic the predicted run's bytes over the trace's
     */
    private record Scales(double work, double machine, double cold, double exchange, double traffic) {
        static final Scales SAME = new Scales(1, 1, 0, 0, 1);
    }

    private record Series(String transition, int rank) {}

    private final Lesson lesson;
    private final Network network;
    private final boolean withWarmUp;
    private final long overhead;
    private final long firstOverhead;
    private final BitSet begunRanks = new BitSet();
    private final Map<String, Scales> scales = new HashMap<>();

    /** Transitions that a probe did not reach. Their traced times may be of quite another size, so they are measured. */
    private final Set<String> unprobed = new HashSet<>();

    private final Map<Series, LongSupplier> series = new HashMap<>();

    /** For a run whose firings do the same work as the trace's. */
    public AppliedLesson(Lesson lesson, Network network, int ranks) {
        overhead = lesson.overhead(network);
        this.lesson = lesson;
        this.network = network;
        withWarmUp = !lesson.isTooShort();
        firstOverhead =
                withWarmUp ? lesson.firstOverhead(network) + lesson.jit().added(lesson.ranks(), ranks) : 0;
    }

    /** Takes the probes of a run like the trace's, and of the one to be predicted. */
    public AppliedLesson(Lesson lesson, Network network, int ranks, Probe alike, Probe wanted) {
        this(lesson, network, ranks);
        lesson.costs().forEach((name, cost) -> {
            int both = Math.min(alike.firings(name), wanted.firings(name));
            if (both == 0 && cost.mean() >= LEAST_MEASURED_NANOS) {
                unprobed.add(name);
            } else if (both > 0 && Math.max(alike.usual(name, both), wanted.usual(name, both)) >= Probe.LEAST_NANOS) {
                scales.put(name, scalesOf(name, cost, alike, wanted));
            }
        });
    }

    private Scales scalesOf(String name, LearntCost cost, Probe alike, Probe wanted) {
        int traced = Math.min(alike.firings(name), cost.firings());
        double ratio = wanted.workOver(alike, name, cost.usual(traced));
        boolean isSame = ratio / alike.noise(name) < 1 + NOISE && ratio * wanted.noise(name) > 1 - NOISE;
        double work = isSame ? 1 : ratio;
        double here = Math.max(1, alike.usual(name, traced));
        double exchange = lesson.exchangeIn(name);
        double cold = 0;
        if (cost.mostOnRank() <= FEW_FIRINGS && !cost.hasTasks()) {
            // Of so rare an exchange, all but the network's own time is warm-up.
            exchange = Math.min(exchange, (double) network.transfer(alike.mostSent(name)));
            cold = Math.clamp(
                    cost.usual(traced) - here - exchange, 0, lesson.jit().compiling() / cost.mostOnRank());
        }
        return new Scales(
                work,
                here < Probe.LEAST_NANOS ? 1 : cost.usual(traced) / here,
                cold,
                exchange,
                wanted.trafficOver(alike, name).orElse(work));
    }

    @Override
    public long nanos(String transition, @Nullable TaskName task, int rank) {
        LearntCost cost = lesson.costs().get(transition);
        long code = cost == null || unprobed.contains(transition) ? -1 : code(cost, transition, task, rank);
        if (code < 0) {
            return code;
        }
        boolean first = !begunRanks.get(rank);
        begunRanks.set(rank);
        // A collective's exchange grows with its bytes, and not with its code.
        Scales known = scales.getOrDefault(transition, Scales.SAME);
        long exchange = Math.round((known.traffic - known.work) * known.exchange);
        return Math.max(0, code + exchange - lesson.latencyIn(transition, network))
                + overhead
                + lesson.handOver(transition)
                + (first ? firstOverhead : 0);
    }

    private long code(LearntCost cost, String transition, @Nullable TaskName task, int rank) {
        if (task != null && cost.hasTasks()) {
            long known = scale(transition) == 1 ? cost.ofTask(task.toString()) : -1;
            return known >= 0 || scales.containsKey(transition) ? known : Math.round(cost.mean());
        }
        return !lesson.isReal()
                ? Math.round(cost.mean())
                : series.computeIfAbsent(
                                new Series(transition, rank),
                                _ -> cost.mostOnRank() > FEW_FIRINGS
                                        ? cost.firingsOf(rank, scale(transition), withWarmUp)
                                        : cost.rareFiringsOf(
                                                rank,
                                                scale(transition),
                                                scales.getOrDefault(transition, Scales.SAME).cold))
                        .getAsLong();
    }

    @Override
    public long measured(String transition, long nanos) {
        Scales known = scales.get(transition);
        return known == null
                ? nanos
                : Math.round(known.machine * (double) nanos) + overhead + lesson.handOver(transition);
    }

    @Override
    public long exchangeIn(String transition) {
        Scales known = scales.get(transition);
        return Math.round(known == null ? lesson.exchangeIn(transition) : known.traffic * known.exchange);
    }

    /** How many times as much work a firing of a transition does as in the trace. */
    public double scale(String transition) {
        return scales.getOrDefault(transition, Scales.SAME).work;
    }

    /** The least that a run predicted to take so long may take: without the warm-up, on a good day. */
    public long low(long makespan) {
        return Math.round(Math.max((double) makespan / 4, (double) makespan - (withWarmUp ? lesson.warmUp() : 0))
                * (1 - spread()));
    }

    /** The most: with the warm-up, on a bad day. */
    public long high(long makespan) {
        return Math.round(((double) makespan + (withWarmUp ? 0 : lesson.warmUp())) * (1 + spread()));
    }

    private double spread() {
        boolean isScaled = scales.values().stream().anyMatch(known -> known.work != 1);
        return lesson.isReal()
                ? Math.min(0.9, LEAST_SPREAD + 2 * lesson.drift() + (isScaled ? NOISE : 0) + (withWarmUp ? 0 : 0.5))
                : 0;
    }
}
