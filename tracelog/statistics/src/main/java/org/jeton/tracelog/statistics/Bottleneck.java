package org.jeton.tracelog.statistics;

import static org.jeton.tracelog.run.Units.count;
import static org.jeton.tracelog.run.Units.percent;
import static org.jeton.tracelog.run.Units.time;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jeton.tracelog.causes.Loads;
import org.jeton.tracelog.causes.RootCause;
import org.jeton.tracelog.causes.RootCause.Activity;
import org.jeton.tracelog.causes.WhatIf;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.RunWorker;
import org.jeton.tracelog.run.Units;
import org.jeton.tracelog.statistics.Statistics.OfRank;
import org.jeton.tracelog.statistics.Statistics.OfTransition;

/**
 * What costs a run most.
 *
 * @param lost the nanoseconds of the makespan that it accounts for
 * @param text a few sentences that name the transition, the rank and that time
 */
public record Bottleneck(Cause cause, int transition, int rank, double lost, String text) {
    /** The kinds that are told apart. */
    public enum Cause {
        SLOW_RANK,
        MOVING_IMBALANCE,
        OVERLOADED_MASTER,
        SERIAL_STAGE,
        UNEVEN_FIRINGS,
        DEVICE_WORK,
        SMALL_TOKENS,
        LARGE_TOKENS,
        LATENCY,
        COLLECTIVE_EXCHANGE,
        COSTLY_MATCHING,
        UNTIMED_CODE,
        START_UP,
        GARBAGE_COLLECTION,
        TOO_FEW_CORES
    }

    /** A run is healthy if no cause has this share of it, and all together have less than {@link #ALL_MATTER}. */
    private static final double MATTERS = 0.12;

    private static final double ALL_MATTER = 0.3;

    /** A shorter firing costs about as much to start, and its tokens to send, as to run. */
    private static final double SHORT_NANOS = 20_000;

    /** Empty for a healthy run. */
    static Optional<Bottleneck> of(Statistics statistics) {
        Optional<Bottleneck> waits = new OfWaits(statistics).find();
        // Pauses and a lack of cores make firings slow at random, and so lie behind the waits that follow.
        return MachineLimits.of(statistics).stream()
                .filter(limit -> statistics.ofMakespan(limit.lost) >= 1.5 * MATTERS
                        && limit.lost >= 0.6 * waits.map(Bottleneck::lost).orElse(0.0))
                .max(Comparator.comparingDouble(Bottleneck::lost))
                .or(() -> waits);
    }

    /** Words the costliest activity of one transition, on all ranks together. */
    private static final class OfWaits {
        private final Statistics statistics;
        private final Run run;
        private final Loads loads;

        /** The costliest rank first. */
        private final List<RootCause> worst;

        OfWaits(Statistics statistics) {
            this.statistics = statistics;
            run = statistics.run();
            loads = statistics.waits().loads();
            worst = statistics.waits().causes().stream()
                    .collect(Collectors.groupingBy(
                            cause -> List.of(cause.activity(), cause.transition()),
                            LinkedHashMap::new,
                            Collectors.toList()))
                    .values()
                    .stream()
                    .max(Comparator.comparingDouble(OfWaits::lost))
                    .orElse(List.of());
        }

        private static double lost(List<RootCause> causes) {
            return causes.stream().mapToDouble(RootCause::lost).sum();
        }

        Optional<Bottleneck> find() {
            if (statistics.ofMakespan(lost(worst)) < MATTERS
                    && statistics.ofMakespan(lost(statistics.waits().causes())) < ALL_MATTER) {
                return Optional.empty();
            }
            OfTransition fired = statistics.transitions().get(worst.getFirst().transition());
            Activity activity = worst.getFirst().activity();
            double matching = (double) loads.matching(fired.index()) / (double) fired.count();
            boolean isLarge = activity == Activity.PACKETS && loads.hasLargePackets(fired.index());
            boolean isCostly = activity.startsFiring() && matching > SHORT_NANOS;
            if (!isLarge && !isCostly && isTooFine()) {
                return Optional.of(tooFine(fired));
            }
            return Optional.of(
                    switch (activity) {
                        case CODE -> code(fired);
                        case PACKING ->
                            found(
                                    Cause.LARGE_TOKENS,
                                    "The tokens are slow to pack: " + fired.name() + on()
                                            + " has to go through all their parts for other ranks.",
                                    "Send less, or keep the data in arrays of numbers.");
                        case PACKETS -> packets(fired, isLarge);
                        case EXCHANGE ->
                            found(
                                    Cause.COLLECTIVE_EXCHANGE,
                                    "Communication bounds this run: the exchange of the collective " + fired.name()
                                            + " is slow, most of all on " + rank() + ".",
                                    "Send less, or meet less often.");
                        case MATCHING ->
                            found(
                                    Cause.COSTLY_MATCHING,
                                    "Finding tokens bounds this run: a mean of " + time(matching)
                                            + " passes before each firing of " + fired.name() + on()
                                            + ", although its tokens and a worker are there.",
                                    run.trace().isEmpty()
                                            ? ""
                                            : "Look at the filters, searches and guards; a key finds a token at once.");
                        case HAND_OVER ->
                            found(
                                    Cause.DEVICE_WORK,
                                    "Handing over between devices and processors bounds this run: a mean of "
                                            + time(matching)
                                            + " passes before each firing of " + fired.name() + on()
                                            + ", to wake a thread and find its tokens.",
                                    "Give each firing more work, or leave a core free for each worker.");
                        case UNTIMED ->
                            found(
                                    Cause.UNTIMED_CODE,
                                    "Time passes in or after " + fired.name() + on() + ", which is not timed.",
                                    "");
                        case START_UP ->
                            found(
                                    Cause.START_UP,
                                    "Starting bounds this run: " + rank() + " is late with its first " + fired.name()
                                            + ".",
                                    "It is too short to show more, or its initial tokens are costly.");
                    });
        }

        /** Whether firings are short, and most of the waiting is for what lies between them. */
        private boolean isTooFine() {
            List<RootCause> all = statistics.waits().causes();
            double between = lost(all.stream()
                    .filter(cause -> Set.of(
                                    Activity.PACKING,
                                    Activity.PACKETS,
                                    Activity.EXCHANGE,
                                    Activity.MATCHING,
                                    Activity.HAND_OVER)
                            .contains(cause.activity()))
                    .toList());
            return statistics.work() / run.firings().count() < SHORT_NANOS && between > 0.4 * lost(all);
        }

        private Bottleneck tooFine(OfTransition fired) {
            return found(
                    Cause.SMALL_TOKENS,
                    lost(statistics.waits().causes()),
                    "The tokens are too small: a firing takes a mean of only "
                            + time(statistics.work() / run.firings().count())
                            + ", so the time goes between firings, most around " + fired.name() + on() + ".",
                    "Let each token carry more work.");
        }

        private Bottleneck packets(OfTransition sender, boolean isLarge) {
            String what = sender.name() + on() + " sends packets of a mean of "
                    + Units.bytes(loads.packetBytes(sender.index())) + ", " + count(loads.packets(sender.index()))
                    + " in all";
            return isLarge
                    ? found(
                            Cause.LARGE_TOKENS,
                            "The tokens are too large: " + what + ".",
                            "Send only what has changed, keep the data where it is used, or do more work for each token.")
                    : found(
                            Cause.LATENCY,
                            "Communication bounds this run: " + what + ", and their receivers wait for each.",
                            "The tokens are too small for this network: send fewer and larger ones, or more ahead.");
        }

        private Bottleneck code(OfTransition fired) {
            int rank = worst.getFirst().rank();
            int ranks = loads.ranks(fired.index());
            String waiting =
                    "the other workers wait " + time(lost(worst) * run.workers().size()) + " for it, mostly for "
                            + worst.getFirst().mostly().text();
            boolean oneAtATime = (double) fired.covered() > 0.9 * (double) fired.work();
            if (ranks == 1 && serves(statistics.ranks().get(rank))) {
                return found(
                        Cause.OVERLOADED_MASTER,
                        "The master is overloaded: " + rank() + " is busy for "
                                + percent(statistics.ofMakespan(
                                        statistics.ranks().get(rank).busy())) + " of the run, and " + fired.name()
                                + " is the cause; " + waiting + ".",
                        "Move that work to the other ranks, or hand out larger jobs.");
            }
            if (ranks > 1 && worst.getFirst().lost() > 0.75 * lost(worst) && isHeavier(fired, rank, ranks)) {
                return slowRank(fired, rank, ranks, waiting);
            }
            if (keepsDevicesBusy(fired) && gainOfEvenLoad() < 0.5 * lost(worst)) {
                return found(
                        Cause.DEVICE_WORK,
                        "The devices bound this run: " + fired.name() + " keeps them busy, and " + waiting + ".",
                        "Make its kernels faster, copy less, or give the processors a share.");
            }
            if (oneAtATime || (ranks == 1 && run.ranks() > 1)) {
                return found(
                        Cause.SERIAL_STAGE,
                        "A serial stage bounds this run: " + fired.name()
                                + (ranks == 1 ? on() : ", most on " + rank() + ",")
                                + (oneAtATime ? " fires one at a time" : " fires nowhere else") + ", and " + waiting
                                + ".",
                        "More workers will not help.");
            }
            return ranks > 1
                    ? found(
                            Cause.MOVING_IMBALANCE,
                            "Imbalance that moves from rank to rank bounds this run: " + fired.name()
                                    + " is late now here and now there, most on " + rank() + ", and " + waiting + ".",
                            "Even out each round, or let the ranks run further ahead.")
                    : found(
                            Cause.UNEVEN_FIRINGS,
                            "Too few or uneven firings of " + fired.name() + " bound this run: " + waiting + ".",
                            "Split the longest, or start them first.");
        }

        /** Whether it runs mostly on devices, and takes most of their time. */
        private boolean keepsDevicesBusy(OfTransition fired) {
            long devices = run.workers().stream().filter(RunWorker::isDevice).count();
            double onDevices = fired.kinds().entrySet().stream()
                    .filter(kind -> !kind.getKey().equals(RunWorker.CPU))
                    .mapToDouble(kind -> kind.getValue().durations().total())
                    .sum();
            return devices < run.workers().size()
                    && onDevices > 0.5 * fired.durations().total()
                    && statistics.ofMakespan(onDevices) > 0.5 * (double) devices;
        }

        private double gainOfEvenLoad() {
            return statistics.waits().estimates().stream()
                    .filter(estimate -> estimate.change() instanceof WhatIf.EvenLoad)
                    .mapToDouble(estimate -> (double) run.makespan() - estimate.makespan())
                    .sum();
        }

        /** Whether a rank is nearly always busy, and both gives work to several others and hears back from them. */
        private boolean serves(OfRank rank) {
            long others = statistics.ranks().stream()
                            .filter(other -> other.packetsReceived() > 1 && other.packetsSent() > 1)
                            .count()
                    - 1;
            return others > 1
                    && rank.packetsSent() > 2 * others
                    && rank.packetsReceived() > 2 * others
                    && statistics.ofMakespan(rank.busy()) > 0.85;
        }

        private boolean isHeavier(OfTransition fired, int rank, int ranks) {
            return (double) loads.code(fired.index(), rank) * ranks > 1.1 * (double) loads.code(fired.index());
        }

        private Bottleneck slowRank(OfTransition fired, int rank, int ranks, String waiting) {
            double own = (double) loads.code(fired.index(), rank);
            double others = ((double) loads.code(fired.index()) - own) / (ranks - 1);
            long firings = loads.firings(fired.index(), rank);
            return found(
                    Cause.SLOW_RANK,
                    worst.getFirst().lost(),
                    "A slow rank bounds this run: " + fired.name() + " takes " + time(own)
                            + " in " + count(firings, "firing") + " on " + rank() + ", against " + time(others) + " in "
                            + Units.number((double) (fired.count() - firings) / (ranks - 1))
                            + " on each of the others, and " + waiting + ".",
                    "Give that rank less.");
        }

        private String rank() {
            return "rank " + worst.getFirst().rank();
        }

        private String on() {
            return run.ranks() > 1 ? " on " + rank() : "";
        }

        private Bottleneck found(Cause cause, String what, String advice) {
            return found(cause, lost(worst), what, advice);
        }

        private Bottleneck found(Cause cause, double lost, String what, String advice) {
            return Bottleneck.of(
                    statistics,
                    cause,
                    worst.getFirst().transition(),
                    worst.getFirst().rank(),
                    lost,
                    what,
                    advice);
        }
    }

    static Bottleneck of(
            Statistics statistics, Cause cause, int transition, int rank, double lost, String what, String advice) {
        return new Bottleneck(
                cause,
                transition,
                rank,
                lost,
                (what + " That loses " + time(lost) + " (" + percent(statistics.ofMakespan(lost)) + "). " + advice)
                        .strip());
    }
}
