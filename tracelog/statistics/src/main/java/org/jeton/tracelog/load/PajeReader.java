package org.jeton.tracelog.load;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.tracelog.TraceException;
import org.jeton.tracelog.load.PajeTrace.Container;
import org.jeton.tracelog.load.PajeTrace.State;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.RunBuilder;
import org.jeton.tracelog.run.RunWorker;
import org.jeton.tracelog.run.Units;
import org.jeton.tracelog.run.WorkProgress;

/** Makes a run of a Paje file: the states of one type are its firings, and the containers that can have them its workers. */
final class PajeReader {
    private static final Set<String> RANK_TYPES =
            Set.of("rank", "program", "process", "node", "host", "machine", "mpi");
    private static final Set<String> IDLE = Set.of("idle", "sleeping");

    private final PajeTrace trace;
    private final ForeignTrace foreign;

    /** For every container, the one that stands for its rank. */
    private final Map<Container, Container> homes = new HashMap<>();

    private final Map<Container, Integer> ranks = new HashMap<>();
    private final Map<Container, Integer> workers = new HashMap<>();

    private PajeReader(PajeTrace trace, ForeignTrace foreign) {
        this.trace = trace;
        this.foreign = foreign;
    }

    static Run read(Path path, ReadOptions options, RunBuilder run, WorkProgress progress) throws IOException {
        ForeignTrace foreign = new ForeignTrace(path, run, options);
        PajeTrace trace;
        try (LineReader file = new LineReader(path, progress.part(0, 0.8))) {
            trace = new PajeTrace(file, foreign, options.states(), progress.part(0, 0.8));
            boolean cut;
            try {
                trace.readEvents();
                cut = file.isCut();
            } catch (TraceException e) {
                if (!file.isUnended() || trace.containers.size() == 1) {
                    throw e;
                }
                cut = true;
            }
            foreign.cut = cut ? "The file ends in the middle of line " + file.line() + "." : foreign.cut;
        }
        trace.finish();
        PajeReader reader = new PajeReader(trace, foreign);
        Optional<PajeTrace.Type> states = reader.chooseStates(path, options);
        reader.findHomes();
        reader.arrangeWorkers(states);
        states.ifPresent(reader::addTasks);
        reader.addLinks();
        reader.addVariables();
        if (trace.isStarPu() && options.unit().isEmpty()) {
            foreign.notes.add("Its times are taken for milliseconds, as StarPU writes them; --unit changes that.");
        }
        return foreign.build(
                trace.first, trace.last, trace.isStarPu() ? 1_000_000 : 1_000_000_000, progress.part(0.8, 1));
    }

    private Optional<PajeTrace.Type> chooseStates(Path path, ReadOptions options) throws IOException {
        List<PajeTrace.Type> all =
                trace.types.stream().filter(type -> type.kind.equals("State")).toList();
        Optional<PajeTrace.Type> chosen = all.stream()
                .filter(type -> options.states().map(type.name::equals).orElse(true))
                .max(Comparator.comparingInt(type -> type.states.size()));
        if (chosen.isEmpty() && options.states().isPresent()) {
            throw new TraceException(
                    path,
                    "there is no state type " + Fields.show(options.states().get()) + "; the trace has "
                            + names(all.stream()));
        }
        String others = names(all.stream().filter(type -> type.stateCount > 0 && !type.equals(chosen.orElseThrow())));
        if (!others.isEmpty() && options.states().isEmpty()) {
            foreign.notes.add("The firings are states of the type " + names(chosen.stream())
                    + "; --states chooses another: " + others + ".");
        }
        return chosen;
    }

    private static String names(Stream<PajeTrace.Type> types) {
        return types.limit(20).map(type -> Fields.show(type.name)).collect(Collectors.joining(", "));
    }

    /** A rank is the nearest container whose type is named like one, or else the outermost end of a link. */
    private void findHomes() {
        Set<Container> ends = new HashSet<>();
        for (PajeTrace.Link link : trace.links) {
            ends.add(link.from().container());
            ends.add(link.to().container());
        }
        for (Container container : trace.containers) {
            Container above = container.parent == null ? container : home(container.parent);
            boolean isRank = RANK_TYPES.contains(container.type.name.toLowerCase(Locale.ROOT))
                    || (above.parent == null && ends.contains(container));
            homes.put(container, isRank ? container : above);
        }
    }

    private Container home(Container container) {
        return Objects.requireNonNull(homes.get(container));
    }

    private int rank(Container container) {
        return ranks.getOrDefault(home(container), -1);
    }

    private void arrangeWorkers(Optional<PajeTrace.Type> states) {
        Set<Container> all = new LinkedHashSet<>();
        states.ifPresent(type -> {
            trace.containers.stream().filter(one -> one.type.equals(type.home)).forEach(all::add);
            type.states.forEach(state -> all.add(state.container));
        });
        if (all.isEmpty()) {
            trace.containers.stream()
                    .filter(one -> one.parent != null && home(one).equals(one))
                    .forEach(all::add);
        }
        if (all.isEmpty()) {
            all.add(trace.containers.getFirst());
        }
        Map<Container, List<Container>> byRank = new LinkedHashMap<>();
        trace.containers.forEach(one -> byRank.put(one, new ArrayList<>()));
        all.forEach(one -> Objects.requireNonNull(byRank.get(home(one))).add(one));
        byRank.values().removeIf(List::isEmpty);
        Map<String, Integer> uses = new HashMap<>();
        byRank.forEach((home, own) -> {
            ranks.put(home, foreign.hosts.size());
            foreign.hosts.add(home.name);
            for (int number = 0; number < own.size(); number++) {
                String name = own.get(number).name;
                int use = uses.merge(name, 1, Integer::sum);
                workers.put(own.get(number), foreign.workers.size());
                foreign.workers.add(new RunWorker(
                        rank(home), number, use == 1 ? name : name + " (" + use + ")", Fields.kindOf(name)));
            }
        });
    }

    private void addTasks(PajeTrace.Type type) {
        boolean hasJobs = type.states.stream().anyMatch(state -> !state.job.isEmpty());
        // In Jeton's own export, a transition may have any name.
        boolean hasIdle = !type.name.equals("Firing");
        Predicate<State> counts = state ->
                hasJobs ? !state.job.isEmpty() : !(hasIdle && IDLE.contains(state.value.toLowerCase(Locale.ROOT)));
        // For a state with others inside, where its next piece starts.
        Map<State, Double> resumed = new HashMap<>();
        for (State state : type.states) {
            State outer = state.outer;
            while (hasJobs && outer != null && !counts.test(outer)) {
                outer = outer.outer;
            }
            if (outer != null && counts.test(outer) && (!hasJobs || counts.test(state))) {
                double from = resumed.getOrDefault(outer, outer.start);
                if (from < state.start) {
                    addTask(outer, from, state.start);
                }
                resumed.put(outer, state.end);
            }
        }
        for (State state : type.states) {
            double from = resumed.getOrDefault(state, state.start);
            if (counts.test(state) && (from < state.end || !resumed.containsKey(state))) {
                addTask(state, from, state.end);
            }
        }
        long left = type.states.stream().filter(counts.negate()).count();
        if (left > 0 && !hasJobs) {
            foreign.notes.add("Left out: " + Units.count(left, "state") + " of idling.");
        }
        if (!resumed.isEmpty()) {
            foreign.notes.add("A state with others inside is a firing for each stretch between them; the trace has "
                    + Units.count(resumed.size()) + ".");
        }
        if (foreign.tasks.stream()
                .anyMatch(task -> task.kind().startsWith("MPI_") || task.kind().startsWith("PMPI_"))) {
            foreign.notes.add("Its states include MPI calls, so a worker that waits in one counts as busy.");
        }
        type.states.clear();
    }

    private void addTask(State state, double from, double to) {
        int worker = Objects.requireNonNull(workers.get(state.container));
        foreign.tasks.add(new ForeignTrace.Task(worker, state.value, from, to, state.job, state.names, state.texts));
    }

    private void addLinks() {
        for (PajeTrace.Link link : trace.links) {
            int from = rank(link.from().container());
            int to = rank(link.to().container());
            if (from != to && from >= 0 && to >= 0) {
                long bytes = Math.max(link.from().bytes(), link.to().bytes());
                foreign.links.add(new ForeignTrace.Link(
                        from, to, link.from().time(), link.to().time(), bytes, ""));
            }
        }
        long left = (long) trace.links.size() - foreign.links.size() + trace.halfLinks();
        if (left > 0) {
            foreign.notes.add("Left out: " + Units.count(left, "link") + " within a rank, or with only one end.");
        }
    }

    private void addVariables() {
        for (Container container : trace.containers) {
            container.variables.forEach((type, variable) -> foreign.variables.add(
                    new ForeignTrace.Variable(container.name, type.name, rank(container), variable.points)));
        }
    }
}
