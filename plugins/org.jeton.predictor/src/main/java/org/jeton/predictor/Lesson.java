package org.jeton.predictor;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jeton.tracelog.Value;
import org.jeton.tracelog.causes.RootCause;
import org.jeton.tracelog.causes.WaitAnalysis;
import org.jeton.tracelog.run.FiringValues;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.Units;
import org.jeton.tracelog.run.WorkProgress;

/** What a trace teaches about the costs of a net's firings. */
public final class Lesson {
    /** What tracing adds to a timed firing's own duration: a reading of the clock, and its record. */
    private static final long TRACING_NANOS = 30;

    /** A shorter run is mostly the JIT's and tracing's start. */
    private static final long LEAST_NANOS = 300_000_000;

    private static final double MOST_WARM_UP = 0.5;

    /** An untimed firing that costs less is mostly the runtime's work. A longer one is measured again. */
    private static final long SHORT_UNTIMED_NANOS = 100_000;

    private final SequencedMap<String, LearntCost> costs = new LinkedHashMap<>();
    /** The usual exchange of those collectives whose times include it. Within a host it is mostly copying. */
    private final Map<String, Double> exchanges = new HashMap<>();

    private final Map<String, String> parameters;
    private final int ranks;
    private final JitLoad jit;
    private final long makespan;
    private final boolean isReal;
    private final boolean hasTokenTexts;
    private final boolean hasDevices;

    /** What passes on a worker for each timed firing: before firings, and with small packets that stay within a host. */
    private final double matching;

    private final double packets;

    /** For the transitions that devices have fired: what passes before each firing, which is mostly the wait for its worker. */
    private final Map<String, Double> handOvers = new HashMap<>();

    /** The share of that which still passes once the runtime's own code is warm. */
    private final double steadyShare;

    /** The timed firings of a worker. */
    private final double each;

    /** A collective's waiting does not count. Nor does its exchange between hosts, since a prediction has its own network. */
    public Lesson(Run run) {
        parameters = run.facts().parameters();
        ranks = run.ranks();
        makespan = run.makespan();
        isReal = run.trace()
                .filter(trace -> !trace.header().backEnd().equals(Prediction.NAME))
                .isPresent();
        hasDevices = run.workers().stream().anyMatch(worker -> !worker.kind().equals("CPU"));
        hasTokenTexts = isReal
                && run.trace().orElseThrow().header().outline().places().stream()
                        .anyMatch(place -> place.traced() && place.values().isEmpty());
        Map<String, LearntCost.Collector> collectors = new LinkedHashMap<>();
        Map<String, LongStream.Builder> exchangeTimes = new HashMap<>();
        boolean isOneHost = run.facts().hosts().stream().distinct().count() == 1;
        Firings firings = run.firings();
        FiringValues tasks = run.values().get(FiringValues.TASK);
        for (int firing = 0; firing < firings.count(); firing++) {
            if (run.isMeasured(firing)) {
                boolean exchanges = firings.knowsArrival(firing) && ranks > 1;
                if (exchanges && isOneHost && isReal) {
                    exchangeTimes
                            .computeIfAbsent(run.transitionOf(firing).name(), _ -> LongStream.builder())
                            .add(firings.end(firing) - firings.waitUntil(firing));
                }
                long nanos = exchanges && !(isOneHost && isReal)
                        ? firings.waitFrom(firing) - firings.start(firing)
                        : firings.work(firing);
                collectors
                        .computeIfAbsent(run.transitionOf(firing).name(), _ -> new LearntCost.Collector())
                        .add(
                                run.workerOf(firing).rank(),
                                tasks != null && tasks.has(firing)
                                        ? Optional.of(nameOf(tasks.get(firing)))
                                        : Optional.empty(),
                                Math.max(0, nanos - (isReal ? TRACING_NANOS : 0)));
            }
        }
        collectors.forEach((name, collector) -> costs.put(name, new LearntCost(collector, isReal)));
        exchangeTimes.forEach((name, times) -> exchanges.put(name, LearntCost.usual(times.build())));
        jit = JitLoad.of(run);
        WaitAnalysis waits = WaitAnalysis.of(run, List.of(), WorkProgress.NONE);
        steadyShare = steadyShare(run);
        each = Math.max(
                1,
                (double) IntStream.range(0, firings.count())
                                .filter(run::isMeasured)
                                .count()
                        / run.workers().size());

        Map<Integer, Long> onDevices = isReal && hasDevices ? deviceTransitions(run) : Map.of();
        onDevices.forEach((transition, count) -> handOvers.put(
                run.transitions().get(transition).name(),
                lost(waits, cause -> cause.activity().startsFiring() && cause.transition() == transition)
                        * run.workers().size()
                        / count));
        matching = lost(
                        waits,
                        cause -> (cause.activity().startsFiring() && !onDevices.containsKey(cause.transition()))
                                || (cause.activity() == RootCause.Activity.UNTIMED
                                        && cause.lost() / each < SHORT_UNTIMED_NANOS))
                / each;
        packets = lost(
                        waits,
                        cause -> isOneHost
                                && cause.activity() == RootCause.Activity.PACKETS
                                && !waits.loads().hasLargePackets(cause.transition()))
                / each;
    }

    /** The transitions that a device has fired, each with the number of all its timed firings. */
    private static Map<Integer, Long> deviceTransitions(Run run) {
        Map<Integer, Long> counts = new HashMap<>();
        BitSet onDevice = new BitSet();
        IntStream.range(0, run.firings().count()).filter(run::isMeasured).forEach(firing -> {
            int transition = run.firings().transition(firing);
            counts.merge(transition, 1L, Long::sum);
            if (!run.workerOf(firing).kind().equals("CPU")) {
                onDevice.set(transition);
            }
        });
        counts.keySet().removeIf(transition -> !onDevice.get(transition));
        return counts;
    }

    /** The mean gap between a worker's timed firings in the later half of the run, over that in all of it. */
    private static double steadyShare(Run run) {
        Firings firings = run.firings();
        Map<Integer, Long> ends = new HashMap<>();
        LongSummaryStatistics all = new LongSummaryStatistics();
        LongSummaryStatistics late = new LongSummaryStatistics();
        for (int firing = 0; firing < firings.count(); firing++) {
            if (run.isMeasured(firing)) {
                long gap = Math.max(0, firings.start(firing) - ends.getOrDefault(firings.worker(firing), 0L));
                ends.put(firings.worker(firing), firings.end(firing));
                all.accept(gap);
                if (firing >= firings.count() / 2) {
                    late.accept(gap);
                }
            }
        }
        return all.getSum() == 0 ? 1 : Math.min(1, late.getAverage() / all.getAverage());
    }

    private static double lost(WaitAnalysis waits, Predicate<RootCause> wanted) {
        return waits.causes().stream()
                .filter(wanted)
                .mapToDouble(RootCause::lost)
                .sum();
    }

    /** The nanoseconds that the runtime adds to each learnt firing, beyond a network's latency and tracing's own. */
    long overhead(Network network) {
        return Math.round(steadyShare * meanOverhead(network));
    }

    /** What a firing of a device's transition costs beyond that. */
    long handOver(String transition) {
        return Math.round(handOvers.getOrDefault(transition, 0.0));
    }

    /** The part of a transition's learnt times that a prediction spends on its own messages' latency. */
    long latencyIn(String transition, Network network) {
        return exchanges.containsKey(transition)
                ? network.latency() * (Integer.SIZE - Integer.numberOfLeadingZeros(ranks - 1))
                : 0;
    }

    double exchangeIn(String transition) {
        return exchanges.getOrDefault(transition, 0.0);
    }

    JitLoad jit() {
        return jit;
    }

    /** What the runtime adds beyond its {@link #overhead} on each rank, once. */
    long firstOverhead(Network network) {
        return Math.round((1 - steadyShare) * meanOverhead(network) * each);
    }

    private double meanOverhead(Network network) {
        return isReal ? Math.max(0, matching - TRACING_NANOS) + Math.max(0, packets - (double) network.latency()) : 0;
    }

    private static String nameOf(Value task) {
        return task instanceof Value.Real(double real) && real == Math.rint(real)
                ? String.valueOf((long) real)
                : task.text();
    }

    /** By transition, of those that were timed. */
    public SequencedMap<String, LearntCost> costs() {
        return costs;
    }

    /** Those of its run, defaults included. */
    public Map<String, String> parameters() {
        return parameters;
    }

    public int ranks() {
        return ranks;
    }

    /** Whether it shows a real run's warm-up, but not that of a network. */
    public boolean lacksPackets() {
        return isReal && ranks == 1 && !isTooShort();
    }

    /** Whether a real run of Jeton's has written it. Any other teaches only means. */
    public boolean isReal() {
        return isReal;
    }

    /** The nanoseconds that a rank's first firings take beyond their steady costs. */
    double warmUp() {
        return costs.values().stream().mapToDouble(LearntCost::warmUp).sum();
    }

    /** Whether its warm-up says more about the start of tracing than about the net. */
    boolean isTooShort() {
        return isReal && (makespan < LEAST_NANOS || warmUp() > MOST_WARM_UP * (double) makespan);
    }

    /** By what share its steady costs drift, each weighed by its work. */
    double drift() {
        double total = costs.values().stream().mapToDouble(LearntCost::total).sum();
        return costs.values().stream()
                        .mapToDouble(cost -> cost.drift() * cost.total())
                        .sum()
                / Math.max(1, total);
    }

    /** Sentences on why it may mislead. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (isTooShort()) {
            warnings.add(
                    "The trace is too short to learn from: it lasts " + Units.time((double) makespan) + ", of which "
                            + Units.time(Math.min((double) makespan, warmUp()))
                            + " is plainly warm-up, and the JIT is still at work in the rest."
                            + " Trace a run of a few seconds.");
        }
        if (hasDevices && isReal) {
            warnings.add(
                    "The traced run had devices, so a learnt time may be that of a device block. It holds only for the same --devices.");
        }
        if (hasTokenTexts) {
            warnings.add(
                    "The trace has the texts of tokens, whose making counts as part of the firings. Learn from one without --trace-all.");
        }
        return warnings;
    }
}
