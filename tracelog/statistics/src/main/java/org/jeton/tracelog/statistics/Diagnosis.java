package org.jeton.tracelog.statistics;

import static org.jeton.tracelog.run.Units.count;
import static org.jeton.tracelog.run.Units.percent;
import static org.jeton.tracelog.run.Units.time;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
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
        NOTE
    }

    /** {@code names} are what it blames: a transition first, then an input or tasks. */
    public record Finding(Topic topic, String text, List<String> names) {}

    /** A lower bound explains a run if it is at least this share of it. */
    private static final double EXPLAINS = 0.6;

    /** Less than this share of the run is not worth a sentence. */
    private static final double MATTERS = 0.02;

    private static final int NAMED_TASKS = 10;

    /** {@code alone} is the one transition whose firings make up the bound, or -1. */
    private record Bound(double time, Finding finding, int alone) {}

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
        all.add(diagnosis.summary());
        if (statistics.work() > 0) {
            Bound bound = diagnosis.bound();
            all.add(bound.finding());
            diagnosis.queue().ifPresent(all::add);
            diagnosis.lateInput().ifPresent(all::add);
            diagnosis.slowTasks(bound).ifPresent(all::add);
        }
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

    private Finding summary() {
        String text = run.firings().count() == 0
                ? "No transition fired in " + run.facts().name() + "."
                : run.facts().name() + " took " + time((double) run.makespan()) + " for "
                        + count(run.firings().count(), "firing") + " on "
                        + count(run.workers().size(), "worker")
                        + (run.ranks() > 1 ? " of " + count(run.ranks(), "rank") : "") + ", busy for "
                        + percent(statistics.utilisation()) + " of that time.";
        return new Finding(Topic.SUMMARY, text, List.of());
    }

    private Bound bound() {
        List<Bound> bounds = new ArrayList<>(List.of(work()));
        if (run.workers().size() > 1) {
            if (run.knowsDependencies()) {
                bounds.add(chain());
            }
            busiestRank().ifPresent(bounds::add);
            oneAtATime().ifPresent(bounds::add);
            packets().ifPresent(bounds::add);
        }
        // A later bound includes or refines an earlier one, so it must explain clearly more.
        Bound tightest = bounds.stream()
                .reduce((first, next) -> statistics.ofMakespan(next.time() - first.time()) > 0.1 ? next : first)
                .orElseThrow();
        if (statistics.ofMakespan(tightest.time()) >= EXPLAINS) {
            return tightest;
        }
        double each = statistics.work() / run.firings().count();
        String text = run.knowsDependencies()
                ? "Neither work nor dependencies explain this run: the area bound is " + share(statistics.areaBound())
                        + " and the critical path "
                        + share((double) statistics.path().length()) + ". "
                : "Work does not explain this run: the area bound is " + share(statistics.areaBound()) + ". ";
        if (each < 20_000) {
            text += "Its firings take a mean of only " + time(each)
                    + ", so most time goes between them; let each do more.";
            return new Bound(0, new Finding(Topic.BOUND, text, List.of()), -1);
        }
        OfTransition most = most(OfTransition::work);
        text += "The rest is waiting for a worker or another rank; " + most.name() + " is " + shareOfWork(most)
                + " of the work.";
        return bound(0, text, most.name());
    }

    private Bound work() {
        OfTransition most = most(OfTransition::work);
        if (run.trace().isEmpty() && most.name().matches("P?MPI_.*")) {
            return bound(
                    statistics.areaBound(),
                    "The traced calls fill " + share(statistics.areaBound()) + " of this run. " + most.name() + " is "
                            + shareOfWork(most)
                            + " of that, and time in MPI is mostly waiting for other ranks.",
                    most.name());
        }
        return bound(
                statistics.areaBound(),
                "Work bounds this run: spread evenly it would still take " + share(statistics.areaBound()) + ". "
                        + most.name() + " is " + shareOfWork(most)
                        + " of it, so speed that up or add workers.",
                most.name());
    }

    private Bound chain() {
        CriticalPath path = statistics.path();
        double withPackets = (double) statistics.pathWithPackets().length();
        OfTransition most = most(transition -> (double) path.timeIn(transition.index()));
        return bound(
                (double) path.length(),
                "Dependencies bound this run: the critical path of " + count(path.firings(), "firing") + " takes "
                        + share((double) path.length()) + ". " + most.name() + " is "
                        + percent((double) path.timeIn(most.index()) / (double) path.length())
                        + " of it, and more workers will not help."
                        + (statistics.ofMakespan(withPackets - (double) path.length()) > 0.1
                                ? " With packets under way it takes " + share(withPackets) + "."
                                : ""),
                most.name());
    }

    private Optional<Bound> busiestRank() {
        OfTransition most = most(OfTransition::work);
        return statistics.ranks().stream()
                .max(Comparator.comparingDouble(OfRank::busy))
                .map(rank -> bound(
                        rank.busy(),
                        "Uneven load bounds this run: rank " + rank.rank() + " is busy for " + share(rank.busy())
                                + ", and the load balance is " + percent(statistics.loadBalance()) + ". "
                                + most.name() + " is " + shareOfWork(most)
                                + " of all work.",
                        most.name()));
    }

    private Optional<Bound> oneAtATime() {
        return statistics.transitions().stream()
                .filter(transition -> transition.count() > 1 && transition.covered() == transition.work())
                .max(Comparator.comparingLong(OfTransition::work))
                .map(serial -> new Bound(
                        (double) serial.work(),
                        new Finding(
                                Topic.BOUND,
                                serial.name() + " bounds this run: its " + count(serial.count(), "firing")
                                        + " ran one at a time, and take " + share((double) serial.work()) + ".",
                                List.of(serial.name())),
                        serial.index()));
    }

    private Optional<Bound> packets() {
        CriticalPath path = statistics.pathWithPackets();
        double travel = java.util.stream.IntStream.range(0, run.routes().size())
                .mapToDouble(path::packetTimeOn)
                .sum();
        // A packet also waits for its receiver to be free, so this explains a run only if nothing else does.
        boolean explained = statistics.communicationEfficiency() >= EXPLAINS
                || statistics.ofMakespan((double) statistics.path().length()) >= EXPLAINS;
        return statistics.arcs().stream()
                .filter(_ -> !explained && run.knowsDependencies())
                .max(Comparator.comparingLong(Statistics.OfArc::criticalPacketTime))
                .map(arc -> bound(
                        (double) path.length(),
                        "Communication bounds this run: with packets the critical path takes "
                                + share((double) path.length()) + ", of which " + time(travel)
                                + " is packets under way, most on " + arc.name() + ".",
                        arc.from()));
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

    private Optional<Finding> slowTasks(Bound bound) {
        Outliers outliers = statistics.outliers();
        // Beside a transition that bounds the run alone, no other's slow firings delay it.
        OfTransition most = bound.alone() >= 0
                ? statistics.transitions().get(bound.alone())
                : most(transition -> outliers.excess(transition.index()));
        List<Outliers.Outlier> own = outliers.worst().stream()
                .filter(outlier -> run.firings().transition(outlier.firing()) == most.index())
                .toList();
        double whole = bound.alone() >= 0 ? bound.time() : statistics.work();
        if (own.isEmpty() || outliers.excess(most.index()) < MATTERS * whole) {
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

    private static Bound bound(double time, String text, String name) {
        return new Bound(time, new Finding(Topic.BOUND, text, List.of(name)), -1);
    }
}
