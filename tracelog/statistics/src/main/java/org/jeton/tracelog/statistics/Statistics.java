package org.jeton.tracelog.statistics;

import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jeton.tracelog.causes.WaitAnalysis;
import org.jeton.tracelog.causes.WhatIf;
import org.jeton.tracelog.run.Route;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.RunWorker;
import org.jeton.tracelog.run.WorkProgress;

/**
 * All figures of a whole run, exact. Times are nanoseconds.
 *
 * @param path without packet times
 */
public record Statistics(
        Run run,
        List<OfTransition> transitions,
        List<OfArc> arcs,
        List<OfWorker> workers,
        List<OfRank> ranks,
        CriticalPath path,
        CriticalPath pathWithPackets,
        double areaBound,
        Outliers outliers,
        List<LateInput> lateInputs,
        TaskStatistics tasks,
        WaitAnalysis waits,
        HotSpots hotSpots) {
    /**
     * One transition.
     *
     * @param count its firings that have started
     * @param durations of those that are timed and have finished
     * @param work their time, without collectives' waiting for other ranks
     * @param covered the time in which at least one was at work
     * @param waits from ready to start, of those that depend on another firing
     * @param kinds by the kind of worker
     */
    public record OfTransition(
            int index,
            String name,
            long count,
            Moments durations,
            long work,
            long covered,
            Moments waits,
            Map<String, OfKind> kinds) {}

    /** A transition's durations on one kind of worker. */
    public record OfKind(Moments durations, Quartiles quartiles) {}

    /**
     * The dependencies that pass along one arc of the net. In a trace without places an arc joins two transitions.
     *
     * @param criticalPacketTime its part of the critical path with packets
     * @param criticalDelay the time that really passed on its dependencies of that path
     */
    public record OfArc(
            String from, String to, Moments delays, double packetTime, long criticalPacketTime, long criticalDelay) {
        public String name() {
            return from + " → " + to;
        }
    }

    /** One worker. */
    public record OfWorker(RunWorker worker, long firings, long busy) {}

    /**
     * One rank.
     *
     * @param busy the mean of its workers'
     * @param starved the share of its workers' time that was idle while nothing was ready
     * @param ready the mean number of ready firings
     * @param collectiveWait the time that its collective firings waited for other ranks
     */
    public record OfRank(
            int rank,
            int workers,
            double busy,
            double starved,
            double ready,
            long collectiveWait,
            double areaBound,
            long packetsSent,
            long packetsReceived,
            long bytesSent,
            long bytesReceived) {}

    /** Throws an {@link UncheckedIOException} if it is cancelled, or finds no room for its tables. */
    public static Statistics of(Run run, WorkProgress progress) {
        return of(run, List.of(), progress);
    }

    /** The same with estimates for some more changes. */
    public static Statistics of(Run run, List<WhatIf> asked, WorkProgress progress) {
        // Half of the passes are made beside the others, and end if those do.
        AtomicBoolean wanted = new AtomicBoolean(true);
        CompletableFuture<Flow> beside = CompletableFuture.supplyAsync(
                () -> Flow.of(run, WorkProgress.of(_ -> wanted.get())),
                Thread.ofPlatform().name("Jeton statistics").daemon()::start);
        try {
            FiringGroups groups = new FiringGroups(run);
            Totals totals = new Totals(run, groups, progress.part(0, 0.1));
            List<Quartiles> quartiles = Quartiles.of(run, groups, totals.durations, progress.part(0.1, 0.25));
            Outliers outliers = new Outliers(run, groups, quartiles, progress.part(0.25, 0.3));
            TaskStatistics tasks = TaskStatistics.of(run, progress.part(0.3, 0.4));
            WaitAnalysis waits = WaitAnalysis.of(run, asked, progress.part(0.4, 1));
            double[] bounds = AreaBound.of(run, groups, totals);
            Flow flow = beside.join();
            return new Statistics(
                    run,
                    transitions(run, groups, totals, quartiles),
                    arcs(run, totals, flow.withPackets),
                    IntStream.range(0, run.workers().size())
                            .mapToObj(i -> new OfWorker(run.workers().get(i), totals.workerFirings[i], totals.busy[i]))
                            .toList(),
                    ranks(run, totals, flow.starved, bounds),
                    flow.path,
                    flow.withPackets,
                    bounds[run.ranks()],
                    outliers,
                    flow.lateInputs,
                    tasks,
                    waits,
                    HotSpots.of(run));
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            wanted.set(false);
        }
    }

    /** What follows from the dependencies; {@code starved} is each rank's starved worker time. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Flow(CriticalPath path, CriticalPath withPackets, double[] starved, List<LateInput> lateInputs) {
        static Flow of(Run run, WorkProgress progress) {
            CriticalPath path = new CriticalPath(run, false, progress);
            double[] starved = new double[run.ranks()];
            Starvation.sweep(run, progress, (rank, from, to, idle) -> starved[rank] += (double) (to - from) * idle);
            return new Flow(
                    path,
                    run.packets().count() == 0 ? path : new CriticalPath(run, true, progress),
                    starved,
                    LateInput.of(run, progress));
        }
    }

    /** The time of all firings, without collectives' waiting. */
    public double work() {
        return transitions.stream().mapToDouble(OfTransition::work).sum();
    }

    /** The share of all workers' time that went to firings. */
    public double utilisation() {
        return ofMakespan(work() / Math.max(1, workers.size()));
    }

    public double loadBalance() {
        return mostBusy() == 0 ? 1 : working().average().orElse(0) / mostBusy();
    }

    public double communicationEfficiency() {
        return ofMakespan(mostBusy());
    }

    public double parallelEfficiency() {
        return loadBalance() * communicationEfficiency();
    }

    /** A time as a share of the run's; 0 if that took none. */
    public double ofMakespan(double time) {
        return run.makespan() == 0 ? 0 : time / (double) run.makespan();
    }

    private double mostBusy() {
        return working().max().orElse(0);
    }

    private DoubleStream working() {
        return ranks.stream().filter(rank -> rank.workers() > 0).mapToDouble(OfRank::busy);
    }

    private static List<OfTransition> transitions(
            Run run, FiringGroups groups, Totals totals, List<Quartiles> quartiles) {
        List<OfTransition> all = new ArrayList<>();
        for (int index = 0; index < run.transitions().size(); index++) {
            Moments durations = new Moments();
            Map<String, OfKind> kinds = new LinkedHashMap<>();
            for (int kind = 0; kind < groups.kinds.size(); kind++) {
                int group = groups.of(index, kind);
                if (totals.durations[group].count() > 0) {
                    durations.addAll(totals.durations[group]);
                    kinds.put(groups.kind(group), new OfKind(totals.durations[group], quartiles.get(group)));
                }
            }
            all.add(new OfTransition(
                    index,
                    run.transitionName(index),
                    totals.firings[index],
                    durations,
                    totals.work[index],
                    totals.covered[index],
                    totals.waits[index],
                    kinds));
        }
        return List.copyOf(all);
    }

    private static List<OfArc> arcs(Run run, Totals totals, CriticalPath path) {
        Map<List<String>, List<Integer>> routes = new LinkedHashMap<>();
        for (int route = 0; route < run.routes().size(); route++) {
            for (List<String> arc : arcsOf(run, route)) {
                routes.computeIfAbsent(arc, _ -> new ArrayList<>()).add(route);
            }
        }
        List<OfArc> all = new ArrayList<>();
        routes.forEach((arc, along) -> {
            Moments delays = new Moments();
            along.forEach(route -> delays.addAll(totals.delays[route]));
            all.add(new OfArc(
                    arc.getFirst(),
                    arc.getLast(),
                    delays,
                    along.stream()
                            .mapToDouble(route -> totals.packetTime[route])
                            .sum(),
                    along.stream().mapToLong(path::packetTimeOn).sum(),
                    along.stream().mapToLong(path::delayOn).sum()));
        });
        return List.copyOf(all);
    }

    /** The names at both ends of each arc that a route passes along. */
    public static List<List<String>> arcsOf(Run run, int route) {
        Route way = run.routes().get(route);
        String from = run.transitionName(way.from());
        String to = run.transitionName(way.to());
        if (way.place() < 0) {
            return List.of(List.of(from, to));
        }
        String place = run.placeName(way.place());
        return List.of(List.of(from, place), List.of(place, to));
    }

    private static List<OfRank> ranks(Run run, Totals totals, double[] starved, double[] bounds) {
        int[] workers = new int[run.ranks()];
        double[] busy = new double[run.ranks()];
        for (int worker = 0; worker < run.workers().size(); worker++) {
            workers[run.workers().get(worker).rank()]++;
            busy[run.workers().get(worker).rank()] += (double) totals.busy[worker];
        }
        double time = (double) Math.max(1, run.makespan());
        return IntStream.range(0, run.ranks())
                .mapToObj(rank -> new OfRank(
                        rank,
                        workers[rank],
                        busy[rank] / Math.max(1, workers[rank]),
                        starved[rank] / time / Math.max(1, workers[rank]),
                        totals.readyTime[rank] / time,
                        totals.collectiveWait[rank],
                        bounds[rank],
                        totals.packetsSent[rank],
                        totals.packetsReceived[rank],
                        totals.bytesSent[rank],
                        totals.bytesReceived[rank]))
                .toList();
    }
}
