package org.jeton.tracelog.statistics;

import static org.jeton.tracelog.run.Units.count;
import static org.jeton.tracelog.run.Units.percent;
import static org.jeton.tracelog.run.Units.time;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.runtime.trace.DeviceActivity;
import org.jeton.tracelog.causes.WhatIf;
import org.jeton.tracelog.run.Activities;
import org.jeton.tracelog.run.FiringValues;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.Units;
import org.jeton.tracelog.statistics.Statistics.OfRank;
import org.jeton.tracelog.statistics.Statistics.OfTransition;

/** Says in a few sentences why a run took as long as it did. */
public final class Diagnosis {
    /** What a finding is about. */
    public enum Topic {
        SUMMARY,
        BOUND,
        QUEUE,
        LATE_INPUT,
        SLOW_TASKS,
        ADVICE,
        HOT_LINE,
        DEVICES,
        NOTE
    }

    /** {@code names} are what it blames: a transition first, then an input, tasks or a rank. */
    public record Finding(Topic topic, String text, List<String> names, Optional<Bottleneck> bottleneck) {
        Finding(Topic topic, String text, List<String> names) {
            this(topic, text, names, Optional.empty());
        }
    }

    /** In a healthy run, outliers are named only if they cost this share of all work. */
    private static final double MATTERS_IF_HEALTHY = 0.1;

    /** Less than this share of the run is not worth a sentence. */
    private static final double MATTERS = 0.02;

    /** From this share of the devices' time, copies are worth avoiding. */
    private static final double COPIES_MATTER = 0.2;

    private static final int NAMED_TASKS = 10;

    private final Statistics statistics;
    private final Run run;

    private Diagnosis(Statistics statistics) {
        this.statistics = statistics;
        run = statistics.run();
    }

    public static List<Finding> of(Statistics statistics) {
        Diagnosis diagnosis = new Diagnosis(statistics);
        Run run = statistics.run();
        List<Finding> all = new ArrayList<>();
        Optional<Bottleneck> bottleneck = statistics.work() > 0 ? Bottleneck.of(statistics) : Optional.empty();
        bottleneck.map(diagnosis::bound).or(diagnosis::unevenLoad).ifPresent(all::add);
        boolean healthy = all.isEmpty();
        all.add(diagnosis.summary(healthy));
        Optional<Finding> slowTasks = statistics.work() == 0
                        || bottleneck
                                .filter(found -> found.cause() == Bottleneck.Cause.SLOW_RANK)
                                .isPresent()
                ? Optional.empty()
                : diagnosis.slowTasks(bottleneck, healthy ? MATTERS_IF_HEALTHY : MATTERS);
        if (!healthy || slowTasks.isPresent()) {
            Stream.of(diagnosis.advice(), diagnosis.queue(), diagnosis.lateInput(), slowTasks)
                    .forEach(finding -> finding.ifPresent(all::add));
        }
        diagnosis.devices().ifPresent(all::add);
        diagnosis.hotLine(bottleneck).ifPresent(all::add);
        MachineLimits.disturbance(statistics).ifPresent(note -> all.add(new Finding(Topic.NOTE, note, List.of())));
        if (!run.facts().cut().isEmpty()) {
            all.add(new Finding(
                    Topic.NOTE,
                    "The trace is cut, so these figures are of the run's first part. "
                            + run.facts().cut(),
                    List.of()));
        }
        run.facts().notes().forEach(note -> all.add(new Finding(Topic.NOTE, note, List.of())));
        return List.copyOf(all);
    }

    private Finding summary(boolean healthy) {
        String text = run.firings().count() == 0
                ? "No transition fired in " + run.facts().name() + "."
                : run.facts().name() + " took " + time((double) run.makespan()) + " for "
                        + count(run.firings().count(), "firing") + " on "
                        + count(run.workers().size(), "worker")
                        + (run.ranks() > 1 ? " of " + count(run.ranks(), "rank") : "") + ", busy for "
                        + percent(statistics.utilisation()) + " of that time.";
        if (!healthy || statistics.work() == 0) {
            return new Finding(Topic.SUMMARY, text, List.of());
        }
        OfTransition most = most(OfTransition::work);
        String rest = run.trace().isEmpty() && most.name().matches("P?MPI_.*")
                ? " of the traced calls' time, and time in MPI is mostly waiting for other ranks."
                : run.knowsDependencies()
                        ? " of the work, and little time goes to waiting; so speed that up or add workers."
                        : " of the work; the trace has no dependencies to explain any waiting.";
        return new Finding(
                Topic.SUMMARY, text + " " + most.name() + " is " + shareOfWork(most) + rest, List.of(most.name()));
    }

    private Finding bound(Bottleneck bottleneck) {
        List<String> names = new ArrayList<>(List.of(run.transitionName(bottleneck.transition())));
        if (run.ranks() > 1) {
            names.add("rank " + bottleneck.rank());
        }
        return new Finding(Topic.BOUND, bottleneck.text(), names, Optional.of(bottleneck));
    }

    /** All that can be said of a trace without dependencies. */
    private Optional<Finding> unevenLoad() {
        return statistics.ranks().stream()
                .filter(_ -> !run.knowsDependencies() && statistics.loadBalance() < 0.8)
                .max(Comparator.comparingDouble(OfRank::busy))
                .filter(rank -> statistics.ofMakespan(rank.busy()) >= 0.6)
                .map(rank -> {
                    OfTransition most = most(OfTransition::work);
                    return new Finding(
                            Topic.BOUND,
                            "Uneven load bounds this run: rank " + rank.rank() + " is busy for " + share(rank.busy())
                                    + ", and the load balance is " + percent(statistics.loadBalance()) + ". "
                                    + most.name() + " is " + shareOfWork(most) + " of all work.",
                            List.of(most.name(), "rank " + rank.rank()));
                });
    }

    private Optional<Finding> advice() {
        List<WhatIf.Estimate> best = statistics.waits().estimates().stream()
                .filter(estimate -> statistics.ofMakespan(estimate.makespan()) < 0.95)
                .limit(3)
                .toList();
        String text = best.stream()
                .map(estimate ->
                        time(estimate.makespan()) + " with " + estimate.change().text(run))
                .collect(Collectors.joining("; ", "It would take ", "."));
        List<String> names = best.stream()
                .flatMap(estimate -> estimate.change() instanceof WhatIf.Faster faster
                        ? Stream.of(run.transitionName(faster.transition()))
                        : Stream.of())
                .toList();
        return Optional.of(new Finding(Topic.ADVICE, text, names)).filter(_ -> !best.isEmpty());
    }

    private Optional<Finding> devices() {
        Activities.Total kernels = run.activities().total(DeviceActivity.Kind.KERNEL);
        Activities.Total up = run.activities().total(DeviceActivity.Kind.UPLOAD);
        Activities.Total down = run.activities().total(DeviceActivity.Kind.DOWNLOAD);
        double copies = (double) up.nanos() + (double) down.nanos();
        String text = "The devices spend " + time((double) kernels.nanos()) + " in kernels, "
                + time((double) up.nanos())
                + " in uploading " + Units.bytes((double) up.amount()) + ", and " + time((double) down.nanos())
                + " in downloading " + Units.bytes((double) down.amount()) + ".";
        if (copies > COPIES_MATTER * (copies + (double) kernels.nanos()) && statistics.ofMakespan(copies) >= MATTERS) {
            text += " Keep data there in a DeviceArray, or a grid by DeviceHalo, and download it seldom.";
        }
        return Optional.of(new Finding(Topic.DEVICES, text, List.of())).filter(_ -> kernels.amount() > 0);
    }

    /** Of the transition that bounds the run, if one does. */
    private Optional<Finding> hotLine(Optional<Bottleneck> bottleneck) {
        return statistics.hotSpots().lines().stream()
                .filter(spot -> bottleneck
                        .map(found -> run.transitionName(found.transition()).equals(spot.transition()))
                        .orElse(true))
                .filter(spot -> !spot.transition().isEmpty() && spot.share() >= MATTERS)
                .findFirst()
                .map(spot -> new Finding(
                        Topic.HOT_LINE,
                        "The hottest line of " + spot.transition() + " is "
                                + spot.frame().position() + ", in "
                                + spot.frame().method() + ", with " + percent(spot.share()) + " of all samples.",
                        List.of(spot.transition())));
    }

    private Optional<Finding> queue() {
        OfTransition most = most(transition -> transition.waits().total());
        double length = statistics.ofMakespan(most.waits().total());
        return Optional.of(new Finding(
                        Topic.QUEUE,
                        "Work queues up before " + most.name() + ": its firings start a mean of "
                                + time(most.waits().mean()) + " after their tokens have come, with "
                                + Units.number(length) + " waiting on average.",
                        List.of(most.name())))
                .filter(_ -> length >= 1);
    }

    private Optional<Finding> lateInput() {
        // Waiting for a token that a transition has itself put back, or beside a constant, tells less.
        return statistics.lateInputs().stream()
                .filter(late -> statistics.ofMakespan((double) late.blocked()) >= MATTERS)
                .min(Comparator.comparing(late -> !late.joins()))
                .map(late -> {
                    OfTransition transition = statistics.transitions().get(late.transition());
                    return new Finding(
                            Topic.LATE_INPUT,
                            transition.name() + " waits for " + late.input() + ": that input came last in "
                                    + count(late.lateness().count()) + " of " + count(transition.count(), "firing")
                                    + ", a mean of " + time(late.lateness().mean()) + " and up to "
                                    + time(late.lateness().max()) + " after the others.",
                            List.of(transition.name(), late.input()));
                });
    }

    private Optional<Finding> slowTasks(Optional<Bottleneck> bottleneck, double least) {
        Outliers outliers = statistics.outliers();
        // Beside a transition that bounds the run alone, no other's slow firings delay it.
        Optional<OfTransition> alone = bottleneck
                .filter(found -> found.cause() == Bottleneck.Cause.SERIAL_STAGE)
                .map(found -> statistics.transitions().get(found.transition()));
        OfTransition most = alone.orElseGet(() -> most(transition -> outliers.excess(transition.index())));
        List<Outliers.Outlier> own = outliers.worst().stream()
                .filter(outlier -> run.firings().transition(outlier.firing()) == most.index())
                .toList();
        double whole = alone.isPresent() ? (double) most.work() : statistics.work();
        if (own.isEmpty()
                || outliers.excess(most.index()) < Math.max(least * whole, MATTERS * (double) run.makespan())) {
            return Optional.empty();
        }
        List<Outliers.Outlier> slow = costly(own);
        FiringValues tasks = run.values().get(FiringValues.TASK);
        List<String> names = slow.stream()
                .map(Outliers.Outlier::firing)
                .sorted(Comparator.<Integer>comparingDouble(firing -> tasks == null ? 0 : tasks.number(firing))
                        .thenComparing(Comparator.naturalOrder()))
                .flatMap(firing -> run.taskOf(firing).stream())
                .distinct()
                .toList();
        String text = most.name() + " is slow in " + count(slow.size()) + " of " + count(most.count(), "firing")
                + ", at up to "
                + time((double) run.firings().duration(slow.getFirst().firing()))
                + " against a median of " + time(slow.getFirst().median()) + "; its outliers cost "
                + time(outliers.excess(most.index())) + " in all.";
        double paused = slow.stream()
                .mapToDouble(one -> (double) run.profile().pausedIn(one.firing()))
                .sum();
        if (paused > slow.stream().mapToDouble(Outliers.Outlier::excess).sum() / 2) {
            text += " Pauses for garbage collection explain that: they are " + time(paused) + " of those firings.";
        }
        if (!names.isEmpty()) {
            text += (names.size() == 1 ? " The slow task is " : " The slow tasks are ")
                    + String.join(", ", names.subList(0, Math.min(NAMED_TASKS, names.size())))
                    + (names.size() > NAMED_TASKS ? " and " + (names.size() - NAMED_TASKS) + " more." : ".");
        }
        List<String> blamed = new ArrayList<>(names);
        blamed.addFirst(most.name());
        return Optional.of(new Finding(Topic.SLOW_TASKS, text, List.copyOf(blamed)));
    }

    /** Leaves out the noise: outliers that lose under half as much as the one at the middle of the lost time. */
    private static List<Outliers.Outlier> costly(List<Outliers.Outlier> worstFirst) {
        double left = worstFirst.stream().mapToDouble(Outliers.Outlier::excess).sum() / 2;
        int middle = 0;
        for (; left > worstFirst.get(middle).excess(); middle++) {
            left -= worstFirst.get(middle).excess();
        }
        double least = worstFirst.get(middle).excess() / 2;
        return worstFirst.stream().filter(one -> one.excess() >= least).toList();
    }

    private OfTransition most(ToDoubleFunction<OfTransition> measure) {
        return statistics.transitions().stream()
                .max(Comparator.comparingDouble(measure))
                .orElseThrow();
    }

    private String shareOfWork(OfTransition transition) {
        return percent((double) transition.work() / statistics.work());
    }

    private String share(double nanos) {
        return time(nanos) + " (" + percent(statistics.ofMakespan(nanos)) + ")";
    }
}
