package org.jeton.tracelog.load;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jeton.tracelog.TraceException;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.RunBuilder;
import org.jeton.tracelog.run.RunWorker;
import org.jeton.tracelog.run.WorkProgress;

/** Makes a run of the folder of tables that StarVZ's first phase writes. */
final class StarVzReader {
    private static final long MILLISECOND = 1_000_000;
    private static final Pattern NODE = Pattern.compile("(\\d{1,9})_.*");
    private static final Set<String> OF_STATE =
            Set.of("Nature", "ResourceId", "Type", "Start", "End", "Duration", "Depth", "Value");

    private final Path folder;
    private final ForeignTrace foreign;

    /** Numbered as they come, until all are known. */
    private final Map<String, Integer> workers = new LinkedHashMap<>();

    private final Map<Integer, Integer> ranks = new HashMap<>();
    private final Map<String, String> kinds = new HashMap<>();
    private final Map<List<String>, ForeignTrace.Variable> variables = new LinkedHashMap<>();
    private final Map<ForeignTrace.Variable, double[]> lastPoints = new LinkedHashMap<>();
    private List<String> valueColumns = List.of();
    private List<String> valueNames = List.of();
    private double first;
    private int arcs;

    private StarVzReader(Path folder, ForeignTrace foreign) {
        this.folder = folder;
        this.foreign = foreign;
    }

    /** The path is the folder, or its table of states under any name. */
    static Run read(Path path, ReadOptions options, RunBuilder run, WorkProgress progress) throws IOException {
        boolean isFolder = Files.isDirectory(path);
        Path folder =
                isFolder ? path : Objects.requireNonNull(path.toAbsolutePath().getParent());
        Path states = isFolder ? TraceKind.table(path, TraceKind.STATES).orElseThrow() : path;
        StarVzReader reader = new StarVzReader(folder, new ForeignTrace(folder, run, options));
        reader.read(
                Optional.of(states),
                List.of("ResourceId", "Start", "End", "Value", Fields.JOB),
                progress.part(0, 0.5),
                reader::state);
        if (reader.workers.isEmpty()) {
            throw new TraceException(states, "the table has no rows, so it names no worker");
        }
        reader.arrangeWorkers();
        reader.readOthers(progress.part(0.5, 0.8));
        return reader.foreign.build(reader.first, reader.first, MILLISECOND, progress.part(0.8, 1));
    }

    private void readOthers(WorkProgress progress) throws IOException {
        read(
                TraceKind.table(folder, "paje.link.csv"),
                List.of("Start", "End", "Origin", "Dest"),
                progress.part(0, 0.2),
                this::link);
        read(
                TraceKind.table(folder, "paje.variable.csv"),
                List.of("ResourceId", "Type", "Start", "End", "Value"),
                progress.part(0.2, 0.7),
                this::variable);
        lastPoints.forEach((variable, last) -> ForeignTrace.addPoint(variable.points(), last[1], last[2]));
        foreign.variables.addAll(variables.values());
        read(TraceKind.table(folder, "dag.csv"), List.of("Dependent", Fields.JOB), progress.part(0.7, 1), this::arc);
    }

    private void read(Optional<Path> table, List<String> needed, WorkProgress progress, CsvFile.Sink sink)
            throws IOException {
        if (table.isPresent() && !CsvFile.read(table.get(), needed, progress, sink)) {
            foreign.cut = table.get().getFileName() + " ends in the middle of a row.";
        }
    }

    private void state(CsvFile row) throws IOException {
        if (workers.isEmpty()) {
            valueColumns = row.heads().stream()
                    .filter(head ->
                            !OF_STATE.contains(head) && Fields.valueName(head).isPresent())
                    .toList();
            valueNames = valueColumns.stream()
                    .flatMap(head -> Fields.valueName(head).stream())
                    .toList();
        }
        String resource = row.name("ResourceId");
        double start = row.number("Start");
        double end = row.number("End");
        String kind = row.name("Value");
        if (end < start) {
            throw row.file().error("the state ends at " + end + ", before its start at " + start);
        }
        ForeignTrace.requireRoom(workers.size(), ForeignTrace.MOST_NAMES, "workers", row.file());
        int worker = workers.computeIfAbsent(resource, _ -> workers.size());
        String job = row.text(Fields.JOB);
        if (!Fields.isMissing(job)) {
            ForeignTrace.requireRoom(foreign.tasks.size(), ForeignTrace.MOST, "tasks", row.file());
            ForeignTrace.requireRoom(kinds.size(), ForeignTrace.MOST_NAMES, "kinds of task", row.file());
            first = Math.min(first, start);
            List<String> texts = valueColumns.stream()
                    .map(head -> shared(head, row.text(head)))
                    .toList();
            foreign.tasks.add(new ForeignTrace.Task(
                    worker, kinds.computeIfAbsent(kind, _ -> kind), start, end, job, valueNames, texts));
        }
    }

    /** Most of a task's fields repeat those of others. */
    private static String shared(String head, String text) {
        return head.equals(Fields.JOB) ? text : text.intern();
    }

    private static int node(String resource) {
        Matcher node = NODE.matcher(resource);
        return node.matches() ? Integer.parseInt(node.group(1)) : 0;
    }

    private void arrangeWorkers() {
        List<String> names = new ArrayList<>(workers.keySet());
        // By length before letters, so that CPU2 comes before CPU10.
        names.sort(Comparator.comparingInt(StarVzReader::node)
                .thenComparing(Fields::kindOf)
                .thenComparingInt(String::length)
                .thenComparing(Comparator.naturalOrder()));
        int[] moved = new int[names.size()];
        int number = 0;
        for (String name : names) {
            if (ranks.putIfAbsent(node(name), ranks.size()) == null) {
                foreign.hosts.add("node " + node(name));
                number = 0;
            }
            moved[Objects.requireNonNull(workers.get(name))] = foreign.workers.size();
            foreign.workers.add(new RunWorker(ranks.size() - 1, number++, name, Fields.kindOf(name)));
        }
        foreign.tasks.replaceAll(old -> new ForeignTrace.Task(
                moved[old.worker()], old.kind(), old.start(), old.end(), old.job(), old.names(), old.texts()));
    }

    private int rank(String resource) {
        return ranks.getOrDefault(node(resource), -1);
    }

    /** A transfer between one node's memories is no packet. */
    private void link(CsvFile row) throws IOException {
        int from = rank(row.name("Origin"));
        int to = rank(row.name("Dest"));
        double start = row.number("Start");
        double end = row.number("End");
        if (from != to && from >= 0 && to >= 0) {
            ForeignTrace.requireRoom(foreign.links.size(), ForeignTrace.MOST, "links", row.file());
            long bytes = Fields.isMissing(row.text("Size")) ? 0 : Math.max(0, (long) row.number("Size"));
            foreign.links.add(new ForeignTrace.Link(from, to, start, end, bytes, row.text("Key")));
        }
    }

    private void variable(CsvFile row) throws IOException {
        String owner = row.name("ResourceId");
        String name = row.name("Type");
        double[] point = {row.number("Start"), row.number("End"), Fields.number(row.name("Value"))};
        ForeignTrace.requireRoom(variables.size(), ForeignTrace.MOST_NAMES, "variables", row.file());
        ForeignTrace.Variable variable = variables.computeIfAbsent(
                List.of(owner, name), _ -> new ForeignTrace.Variable(owner, name, rank(owner), foreign.column()));
        double[] before = lastPoints.put(variable, point);
        if (before != null && point[0] < before[0]) {
            throw row.file().error("the rows of " + Fields.show(name) + " are not in the order of their Start");
        }
        ForeignTrace.addPoint(variable.points(), point[0], point[2]);
    }

    private void arc(CsvFile row) throws IOException {
        ForeignTrace.requireRoom(arcs++, ForeignTrace.MOST, "rows in its task graph", row.file());
        String job = row.name(Fields.JOB);
        if (!Fields.isMissing(row.text("Dependent"))) {
            foreign.graph.add(row.text("Dependent"), job);
        }
    }
}
