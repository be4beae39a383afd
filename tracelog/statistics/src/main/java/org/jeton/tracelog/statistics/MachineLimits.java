package org.jeton.tracelog.statistics;

import static org.jeton.tracelog.run.Units.count;
import static org.jeton.tracelog.run.Units.time;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jeton.runtime.options.BackEnd;
import org.jeton.runtime.trace.ProcessUsage;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.Units;

/** What the machine has cost a run: pauses for garbage collection, and waiting for a core. Both lie inside firings. */
final class MachineLimits {
    /** One host's workers, and the nanoseconds that they have waited for its cores, added up. */
    private record Host(int firstRank, int workers, int cores, double queued) {
        Host plus(Host other) {
            return new Host(
                    Math.min(firstRank, other.firstRank),
                    workers + other.workers,
                    Math.max(cores, other.cores),
                    queued + other.queued);
        }

        double lost() {
            return queued / Math.max(1, workers);
        }
    }

    private MachineLimits() {}

    static List<Bottleneck> of(Statistics statistics) {
        return Stream.of(pauses(statistics), crowding(statistics), takingTurns(statistics))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<Bottleneck> pauses(Statistics statistics) {
        Run run = statistics.run();
        return run.usage().stream()
                .max(Comparator.comparingLong(ProcessUsage::paused))
                .map(process -> {
                    Optional<HotSpots.Spot> most = statistics.hotSpots().allocations().stream()
                            .filter(spot -> !spot.transition().isEmpty())
                            .findFirst();
                    int transition = most.map(spot -> run.transitionNames().indexOf(spot.transition()))
                            .orElseGet(() -> busiest(statistics));
                    int rank = IntStream.range(process.firstRank(), process.firstRank() + process.ranks())
                            .boxed()
                            .max(Comparator.comparingDouble(
                                    one -> statistics.ranks().get(one).busy()))
                            .orElseThrow();
                    return Bottleneck.of(
                            statistics,
                            Bottleneck.Cause.GARBAGE_COLLECTION,
                            transition,
                            rank,
                            (double) Math.min(run.makespan(), process.paused()),
                            "Garbage collection bounds this run: it stops the JVM of rank " + rank
                                    + (process.ranks() > 1 ? " and the others" : "") + ". "
                                    + run.transitionName(transition)
                                    + most.map(spot ->
                                                    " allocates " + Units.bytes((double) spot.amount()) + ", most at "
                                                            + spot.frame().position() + ".")
                                            .orElse(" does most of the work"
                                                    + (run.profile().samples() == 0
                                                            ? ", and --profile shows what allocates."
                                                            : ".")),
                            "Keep fewer objects alive, or give JETON_JAVA_OPTS a larger -Xmn.");
                });
    }

    private static Optional<Bottleneck> crowding(Statistics statistics) {
        return mostQueued(statistics.run())
                .filter(host -> host.workers > host.cores)
                .map(host -> Bottleneck.of(
                        statistics,
                        Bottleneck.Cause.TOO_FEW_CORES,
                        busiest(statistics),
                        host.firstRank,
                        Math.min((double) statistics.run().makespan(), host.lost()),
                        "More ranks or workers than cores bound this run: " + host.workers + " share "
                                + count(host.cores, "core")
                                + " on the host of rank " + host.firstRank + ", so "
                                + statistics.run().transitionName(busiest(statistics)) + " waits for a core.",
                        statistics.run().workers().stream()
                                        .anyMatch(worker -> !worker.kind().equals("CPU"))
                                ? "A device is a worker too, and may use those cores. Start fewer, or add hosts."
                                : "Start fewer, or add hosts."));
    }

    /** The sequential back end has one core, in effect. */
    private static Optional<Bottleneck> takingTurns(Statistics statistics) {
        Run run = statistics.run();
        return run.trace()
                .filter(trace -> trace.header().backEnd().equals(BackEnd.SEQUENTIAL.toString())
                        && run.workers().size() > 1)
                .map(_ -> Bottleneck.of(
                        statistics,
                        Bottleneck.Cause.TOO_FEW_CORES,
                        busiest(statistics),
                        0,
                        (double) run.makespan()
                                - statistics.work() / run.workers().size(),
                        "The sequential back end bounds this run: from rank 0 on, its workers take turns on one thread, most at "
                                + run.transitionName(busiest(statistics)) + ".",
                        "Trace another back end to see what else would."));
    }

    /** A sentence if workers waited long for cores that they had enough of. */
    static Optional<String> disturbance(Statistics statistics) {
        return mostQueued(statistics.run())
                .filter(host -> host.workers <= host.cores && statistics.ofMakespan(host.lost()) >= 0.2)
                .map(host -> "Other programs or the JIT had the cores: on the host of rank " + host.firstRank
                        + ", each worker waited " + time(host.lost()) + " for one.");
    }

    private static Optional<Host> mostQueued(Run run) {
        int[] firstWorkers = run.firstWorkers();
        return run.usage().stream()
                .collect(Collectors.toMap(
                        process -> run.facts().hosts().get(process.firstRank()),
                        process -> new Host(
                                process.firstRank(),
                                firstWorkers[process.firstRank() + process.ranks()] - firstWorkers[process.firstRank()],
                                process.cores(),
                                (double) process.queued()),
                        Host::plus))
                .values()
                .stream()
                .max(Comparator.comparingDouble(Host::lost));
    }

    private static int busiest(Statistics statistics) {
        return Collections.max(
                        statistics.transitions(),
                        Comparator.comparingLong(
                                one -> statistics.waits().loads().code(one.index())))
                .index();
    }
}
