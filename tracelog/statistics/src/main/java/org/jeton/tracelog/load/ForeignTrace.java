package org.jeton.tracelog.load;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jeton.tracelog.TraceException;
import org.jeton.tracelog.run.Column;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.RunBuilder;
import org.jeton.tracelog.run.RunFacts;
import org.jeton.tracelog.run.RunTransition;
import org.jeton.tracelog.run.RunWorker;
import org.jeton.tracelog.run.Series;
import org.jeton.tracelog.run.Units;
import org.jeton.tracelog.run.WorkProgress;

/** What another tool's trace holds, in any order and in its own unit of time, until a run is made of it. */
final class ForeignTrace {
    /** The most tasks, links or rows of a task graph. */
    static final int MOST = 3_000_000;

    /** The most containers, workers, variables, types or kinds of task. */
    static final int MOST_NAMES = 50_000;

    /** The longest run, in nanoseconds. */
    private static final double LONGEST = 1e18;

    /** {@code texts} are its named values; {@code job} is empty if the trace has no such names. */
    record Task(
            int worker, String kind, double start, double end, String job, List<String> names, List<String> texts) {}

    /** Between two ranks. */
    record Link(int from, int to, double start, double end, long bytes, String key) {}

    /** {@code points} are pairs of time and value. */
    record Variable(String owner, String name, int rank, Column points) {}

    final List<String> hosts = new ArrayList<>();

    /** Rank by rank. */
    final List<RunWorker> workers = new ArrayList<>();

    final List<Task> tasks = new ArrayList<>();
    final List<Link> links = new ArrayList<>();
    final List<Variable> variables = new ArrayList<>();
    final TaskGraph graph = new TaskGraph();
    final List<String> notes = new ArrayList<>();
    final Map<String, Number> contents = new LinkedHashMap<>();
    String cut = "";

    private final Path path;
    private final RunBuilder run;
    private final ReadOptions options;
    private double origin;
    private double unit;

    ForeignTrace(Path path, RunBuilder run, ReadOptions options) {
        this.path = path;
        this.run = run;
        this.options = options;
    }

    Column column() {
        return run.store().column();
    }

    static void addPoint(Column points, double time, double value) {
        points.add(Double.doubleToRawLongBits(time));
        points.add(Double.doubleToRawLongBits(value));
    }

    static void requireRoom(int count, int most, String what, LineReader file) throws IOException {
        if (count >= most) {
            throw file.error("the trace has more than the limit of " + Units.count(most) + " " + what);
        }
    }

    /** The run lasts from {@code first} until {@code last}, or until its last task or link ends. */
    Run build(double first, double last, long usualUnit, WorkProgress progress) throws IOException {
        unit = (double) options.unit().orElse(usualUnit);
        origin = first;
        tasks.sort(Comparator.comparingDouble(Task::start).thenComparingDouble(Task::end));
        links.sort(Comparator.comparingDouble(Link::start));
        skip();
        dropOverlaps();
        double end = Math.max(
                tasks.stream().mapToDouble(Task::end).reduce(last, Math::max),
                links.stream().mapToDouble(Link::end).reduce(last, Math::max));
        if ((end - origin) * unit > LONGEST) {
            throw new TraceException(path, "the run lasts longer than the limit of 30 years; check --unit");
        }
        workers.forEach(run::add);
        graph.resolve(path, tasks, links, progress.part(0, 0.5));
        for (Link link : links) {
            int packet = run.packets().count();
            run.send(link.from, link.to, nanos(link.start), link.bytes, 1, graph.sender(packet), -1);
            run.receive(packet, nanos(link.end));
        }
        DoubleSummaryStatistics early = links.stream()
                .mapToDouble(link -> link.start - link.end)
                .filter(time -> time > 0)
                .summaryStatistics();
        if (early.getCount() > 0) {
            notes.add("The ranks' clocks disagree by at least " + Units.time(early.getMax() * unit) + ": the trace has "
                    + Units.count(early.getCount(), "link")
                    + " whose end is before its start, with the times as they stand.");
        }
        addFirings(progress.part(0.5, 1));
        if (graph.isEmpty() && !tasks.isEmpty()) {
            notes.add("The trace has no dependencies, so its critical path and late inputs are unknown.");
        }
        List<Series> series = variables.stream().map(one -> series(one, end)).toList();
        String name = String.valueOf(path.toAbsolutePath().normalize().getFileName());
        RunFacts facts = new RunFacts(
                path, name, "", List.of(), Map.of(), List.copyOf(hosts), 0, cut, List.copyOf(notes), contents);
        return run.build(facts, nanos(end), List.of(), null, _ -> series);
    }

    private void skip() throws IOException {
        Set<String> kinds = tasks.stream().map(Task::kind).collect(Collectors.toCollection(TreeSet::new));
        for (String kind : options.skipped()) {
            if (!kinds.contains(kind)) {
                throw new TraceException(
                        path,
                        "there is no kind of task " + Fields.show(kind) + " to skip; the trace has "
                                + kinds.stream().limit(20).map(Fields::show).collect(Collectors.joining(", ")));
            }
        }
        if (tasks.removeIf(task -> options.skipped().contains(task.kind)) && !tasks.isEmpty()) {
            origin = tasks.getFirst().start;
            links.removeIf(link -> link.end < origin);
            contents.put("origin", origin);
            notes.add("Without " + String.join(", ", new TreeSet<>(options.skipped()))
                    + ", time counts from the first other task, at " + origin + " in the trace's times.");
        }
    }

    private void dropOverlaps() {
        double[] free = new double[workers.size()];
        Arrays.fill(free, Double.NEGATIVE_INFINITY);
        int kept = 0;
        for (int i = 0; i < tasks.size(); i++) {
            Task task = tasks.get(i);
            if (task.start >= free[task.worker]) {
                free[task.worker] = task.end;
                tasks.set(kept++, task);
            }
        }
        if (kept < tasks.size()) {
            notes.add("Left out: " + Units.count(tasks.size() - kept, "task")
                    + " that began before the same worker's last one had ended.");
            tasks.subList(kept, tasks.size()).clear();
        }
    }

    private void addFirings(WorkProgress progress) {
        Map<String, Integer> kinds = new HashMap<>();
        long backward = 0;
        for (Task task : tasks) {
            progress.at(run.firings().count(), tasks.size());
            int kind = kinds.computeIfAbsent(task.kind, name -> run.add(new RunTransition(name, true, List.of())));
            int firing = run.start(kind, task.worker, nanos(task.start), 0);
            for (long input : graph.inputs(task.job)) {
                int producer = Column.high(input);
                if (producer >= firing) {
                    backward++;
                } else {
                    run.depend(producer, -1, (int) input, 1);
                }
            }
            if (graph.isEmpty()) {
                run.ready(firing, nanos(task.start));
            }
            run.finish(firing, nanos(task.end));
            for (int i = 0; i < task.texts.size(); i++) {
                if (!Fields.isMissing(task.texts.get(i))) {
                    run.value(task.names.get(i), firing, Fields.value(task.texts.get(i)));
                }
            }
        }
        if (backward > 0) {
            notes.add("Left out: " + Units.count(backward, "arc")
                    + " of the task graph from a task to one that started before it.");
        }
    }

    private Series series(Variable variable, double end) {
        Series series = new Series(
                run.store(), Series.Role.VARIABLE, variable.owner, Fields.variableName(variable.name), variable.rank);
        try (Column points = variable.points) {
            for (long at = 0; at < points.size(); at += 2) {
                double time = Double.longBitsToDouble(points.get(at));
                if (time <= end) {
                    series.add(nanos(time), Double.longBitsToDouble(points.get(at + 1)));
                }
            }
        }
        return series;
    }

    private long nanos(double time) {
        return Math.max(0, Math.round((time - origin) * unit));
    }
}
