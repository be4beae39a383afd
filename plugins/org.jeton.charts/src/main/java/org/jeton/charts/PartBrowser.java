package org.jeton.charts;

import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jeton.analysis.board.Kind;
import org.jeton.analysis.board.Range;
import org.jeton.analysis.board.Relation;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.Subject;
import org.jeton.analysis.board.View;
import org.jeton.tracelog.run.Dependencies;
import org.jeton.tracelog.run.FiringValues;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.RunWorker;
import org.jeton.tracelog.run.WorkProgress;
import org.jeton.tracelog.statistics.Statistics;
import org.jeton.tracelog.statistics.TaskStatistics;

/** Lists the parts of a run, and follows the relations between them. All but {@link #subjects} read the whole run. */
public record PartBrowser(Charts charts) {
    /** A relation leads to no more single firings or tasks than this. */
    public static final int MOST_SUBJECTS = 10_000;

    /** Those of one type that have a name. Of tasks, the slowest come first, and then the earliest. */
    public List<Subject> subjects(Subject.Type type) {
        Run run = charts.run();
        Statistics statistics = charts.statistics();
        Stream<String> names =
                switch (type) {
                    case RANK -> IntStream.range(0, run.ranks()).mapToObj(String::valueOf);
                    case WORKER -> run.workers().stream().map(RunWorker::name);
                    case TRANSITION -> run.transitionNames().stream();
                    case SUBNET -> run.subnets().stream();
                    case PLACE -> run.placeNames().stream();
                    case ARC -> statistics.arcs().stream().map(Statistics.OfArc::name);
                    case TASK ->
                        Stream.concat(statistics.tasks().slowest().stream(), statistics.tasks().first().stream())
                                .map(TaskStatistics.Task::name);
                    case FIRING, TIME, DURATION, DELAY -> Stream.empty();
                };
        return names.distinct().map(name -> new Subject(type, name)).toList();
    }

    /** The numbers, from 0, of the firings that belong to all of some selections. */
    public IntStream firings(List<Selection> scope) {
        SelectedFirings members = charts.scope(scope);
        return IntStream.range(0, charts.run().firings().count()).filter(members::contains);
    }

    /** From the first start among some firings to their last end; nothing if there are none. */
    public Optional<Range> rangeOf(List<Selection> scope) {
        Firings firings = charts.run().firings();
        long[] ends = {Long.MAX_VALUE, -1};
        firings(scope).forEach(firing -> {
            ends[0] = Math.min(ends[0], firings.start(firing));
            ends[1] = Math.max(ends[1], firings.end(firing));
        });
        return ends[1] < 0 ? Optional.empty() : Optional.of(new Range(ends[0], ends[1]));
    }

    /** A fitting view of what a relation leads to; nothing if it leads nowhere. */
    public Optional<View> follow(List<Selection> scope, Relation relation) {
        List<Subject> found = related(scope, relation);
        if (found.isEmpty()) {
            return Optional.empty();
        }
        View view = View.of(new Selection(found));
        // The net shows the way of only one task.
        return Optional.of(
                relation == Relation.TASKS && found.size() > 1
                        ? View.of(Kind.TRANSITIONS).narrowedTo(new Selection(found))
                        : view);
    }

    private List<Subject> related(List<Selection> selections, Relation relation) {
        Run run = charts.run();
        Firings firings = run.firings();
        Dependencies dependencies = run.dependencies();
        SelectedFirings scope = charts.scope(selections);
        FiringValues tasks = run.values().get(FiringValues.TASK);
        BitSet numbers = new BitSet();
        Set<String> names = new LinkedHashSet<>();
        for (int number = 0; number < firings.count(); number++) {
            WorkProgress.NONE.at(number, firings.count());
            int firing = number;
            boolean outward = relation == Relation.OUTPUT_ARCS || relation == Relation.CONSUMERS;
            if (!outward && !scope.contains(firing)) {
                continue;
            }
            switch (relation) {
                case WORKERS -> numbers.set(firings.worker(firing));
                case TRANSITIONS -> numbers.set(firings.transition(firing));
                case TASKS -> {
                    if (tasks != null && tasks.has(firing) && names.size() < MOST_SUBJECTS) {
                        names.add(tasks.get(firing).text());
                    }
                }
                case INPUT_ARCS, PRODUCERS ->
                    eachDependency(firing, dependency -> {
                        if (scope.contains(dependency, firing)) {
                            numbers.set(
                                    relation == Relation.PRODUCERS
                                            ? dependencies.producer(dependency)
                                            : dependencies.route(dependency));
                        }
                    });
                case OUTPUT_ARCS, CONSUMERS ->
                    eachDependency(firing, dependency -> {
                        if (scope.contains(dependencies.producer(dependency))) {
                            numbers.set(relation == Relation.CONSUMERS ? firing : dependencies.route(dependency));
                        }
                    });
            }
        }
        return name(relation, numbers, names).distinct().limit(MOST_SUBJECTS).toList();
    }

    private Stream<Subject> name(Relation relation, BitSet numbers, Set<String> tasks) {
        Run run = charts.run();
        return switch (relation) {
            case WORKERS ->
                numbers.stream()
                        .mapToObj(i -> new Subject(
                                Subject.Type.WORKER, run.workers().get(i).name()));
            case TRANSITIONS ->
                numbers.stream().mapToObj(i -> new Subject(Subject.Type.TRANSITION, run.transitionName(i)));
            case TASKS -> tasks.stream().map(name -> new Subject(Subject.Type.TASK, name));
            case INPUT_ARCS, OUTPUT_ARCS ->
                numbers.stream()
                        .mapToObj(route -> Statistics.arcsOf(run, route))
                        .map(arcs -> relation == Relation.INPUT_ARCS ? arcs.getLast() : arcs.getFirst())
                        .map(arc -> Subject.arc(arc.getFirst(), arc.getLast()));
            case PRODUCERS, CONSUMERS ->
                numbers.cardinality() > MOST_SUBJECTS
                        // Too many to name one by one, so their transitions stand for them.
                        ? numbers.stream()
                                .map(run.firings()::transition)
                                .distinct()
                                .mapToObj(i -> new Subject(Subject.Type.TRANSITION, run.transitionName(i)))
                        : numbers.stream().mapToObj(i -> new Subject(Subject.Type.FIRING, String.valueOf(i + 1)));
        };
    }

    private void eachDependency(int firing, IntConsumer action) {
        Firings firings = charts.run().firings();
        for (int dependency = firings.firstDependency(firing);
                dependency < firings.dependenciesEnd(firing);
                dependency++) {
            action.accept(dependency);
        }
    }
}
