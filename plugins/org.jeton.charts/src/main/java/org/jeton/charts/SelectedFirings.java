package org.jeton.charts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.Subject;
import org.jeton.tracelog.run.FiringValues;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Route;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.WorkProgress;
import org.jeton.tracelog.statistics.Statistics;
import org.jspecify.annotations.Nullable;

/** What some selections, taken together, mean in one run. Names that the run does not have match nothing. */
final class SelectedFirings {
    /** Whether each worker, transition, place and route can have a part in it. */
    final boolean[] workers;

    final boolean[] transitions;
    final boolean[] places;
    final boolean[] routes;

    private final Run run;
    private final Firings firings;
    private final List<IntPredicate> tests = new ArrayList<>();
    private final List<long[]> delays = new ArrayList<>();
    private boolean byDependency;
    private int first;
    private int end;
    private @Nullable Intervals members;

    SelectedFirings(Run run, List<Selection> selections) {
        this.run = run;
        firings = run.firings();
        end = firings.count();
        workers = all(run.workers().size());
        transitions = all(run.transitions().size());
        places = all(run.places().size());
        routes = all(run.routes().size());
        for (Selection selection : selections) {
            for (Subject.Type type : Subject.Type.values()) {
                if (!selection.subjects(type).isEmpty()) {
                    narrow(type, selection.subjects(type));
                }
            }
        }
    }

    private void narrow(Subject.Type type, List<Subject> subjects) {
        Set<String> names = subjects.stream().map(Subject::name).collect(Collectors.toSet());
        switch (type) {
            case RANK ->
                keep(workers, i -> names.contains("" + run.workers().get(i).rank()));
            case WORKER ->
                keep(workers, i -> names.contains(run.workers().get(i).name()));
            case TRANSITION -> keep(transitions, i -> names.contains(run.transitionName(i)));
            case SUBNET -> {
                Set<Integer> inside = names.stream()
                        .flatMap(name -> run.transitionsIn(name).boxed())
                        .collect(Collectors.toSet());
                keep(transitions, inside::contains);
            }
            case PLACE -> narrowToPlaces(names);
            case ARC -> {
                byDependency = true;
                keep(
                        routes,
                        i -> Statistics.arcsOf(run, i).stream()
                                .anyMatch(arc -> names.contains(String.join(" → ", arc))));
            }
            case TASK -> {
                FiringValues tasks = run.values().get(FiringValues.TASK);
                long[] keys = FiringValues.keysOf(names);
                tests.add(firing -> tasks != null && tasks.isAmong(firing, keys));
            }
            case FIRING -> {
                long[] numbers =
                        names.stream().mapToLong(Long::parseLong).sorted().toArray();
                first = Math.clamp(numbers[0] - 1, first, Math.max(first, end));
                end = (int) Math.min(end, numbers[numbers.length - 1]);
                tests.add(firing -> Arrays.binarySearch(numbers, firing + 1L) >= 0);
            }
            case TIME -> {
                long[] ends = ends(subjects);
                tests.add(firing -> overlaps(ends, firings.start(firing), firings.end(firing)));
            }
            case DURATION -> {
                long[] ends = ends(subjects);
                tests.add(firing -> overlaps(ends, firings.duration(firing), firings.duration(firing)));
            }
            case DELAY -> {
                byDependency = true;
                delays.add(ends(subjects));
            }
        }
    }

    private void narrowToPlaces(Set<String> names) {
        keep(places, i -> names.contains(run.placeName(i)));
        keep(
                routes,
                i -> run.routes().get(i).place() >= 0
                        && places[run.routes().get(i).place()]);
        boolean[] feeds = new boolean[transitions.length];
        for (int route = 0; route < routes.length; route++) {
            Route way = run.routes().get(route);
            feeds[way.from()] |= routes[route];
        }
        keep(
                transitions,
                i -> feeds[i] || run.transitions().get(i).inputs().stream().anyMatch(place -> places[place]));
    }

    boolean contains(int firing) {
        if (!transitions[firings.transition(firing)] || !workers[firings.worker(firing)]) {
            return false;
        }
        for (int i = 0; i < tests.size(); i++) {
            if (!tests.get(i).test(firing)) {
                return false;
            }
        }
        boolean found = !byDependency;
        for (int dependency = firings.firstDependency(firing);
                !found && dependency < firings.dependenciesEnd(firing);
                dependency++) {
            found = contains(dependency, firing);
        }
        return found;
    }

    /** For a dependency of one of its firings. */
    boolean contains(int dependency, int consumer) {
        boolean found = routes[run.dependencies().route(dependency)];
        for (int i = 0; found && i < delays.size(); i++) {
            long delay = run.dependencies().delay(dependency, consumer);
            found = overlaps(delays.get(i), delay, delay);
        }
        return found;
    }

    /** The first call reads every firing. */
    synchronized Intervals members(WorkProgress progress) {
        if (members == null) {
            members = new Intervals(run, Intervals.Span.RUNNING, first, end, this::contains, progress);
        }
        return members;
    }

    /** The indexes of those that have a part. */
    static int[] indexes(boolean[] parts) {
        return IntStream.range(0, parts.length).filter(i -> parts[i]).toArray();
    }

    int workerCount() {
        return indexes(workers).length;
    }

    /** The ranks of its workers. */
    int[] ranks() {
        return Arrays.stream(indexes(workers))
                .map(worker -> run.workers().get(worker).rank())
                .distinct()
                .toArray();
    }

    private static long[] ends(List<Subject> intervals) {
        return intervals.stream()
                .flatMapToLong(one -> LongStream.of(one.from(), one.to()))
                .toArray();
    }

    private static boolean overlaps(long[] ends, long from, long to) {
        for (int i = 0; i < ends.length; i += 2) {
            if (from <= ends[i + 1] && to >= ends[i]) {
                return true;
            }
        }
        return false;
    }

    private static boolean[] all(int count) {
        boolean[] all = new boolean[count];
        Arrays.fill(all, true);
        return all;
    }

    private static void keep(boolean[] parts, IntPredicate wanted) {
        for (int i = 0; i < parts.length; i++) {
            parts[i] = parts[i] && wanted.test(i);
        }
    }
}
