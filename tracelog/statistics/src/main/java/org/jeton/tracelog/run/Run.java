package org.jeton.tracelog.run;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jeton.runtime.trace.ProcessUsage;
import org.jeton.tracelog.Trace;
import org.jspecify.annotations.Nullable;

/** A run, from any kind of trace. It does not change, and any thread may read it. A {@link RunBuilder} makes one. */
public final class Run implements AutoCloseable {
    private final RunBuilder parts;
    private final RunFacts facts;
    private final long makespan;
    private final boolean[] timed;
    private final List<RunPlace> places;
    private final @Nullable Trace trace;
    private final Function<Store, List<Series>> seriesReader;
    private @Nullable List<Series> series;
    private @Nullable Profile profile;

    Run(
            RunBuilder parts,
            RunFacts facts,
            long makespan,
            List<RunPlace> places,
            @Nullable Trace trace,
            Function<Store, List<Series>> seriesReader) {
        this.parts = parts;
        this.facts = facts;
        this.makespan = makespan;
        this.places = places;
        this.trace = trace;
        this.seriesReader = seriesReader;
        timed = new boolean[parts.transitionsView.size()];
        for (int i = 0; i < timed.length; i++) {
            timed[i] = parts.transitionsView.get(i).timed();
        }
    }

    public RunFacts facts() {
        return facts;
    }

    /** Jeton's own trace, which closes with the run. */
    public Optional<Trace> trace() {
        return Optional.ofNullable(trace);
    }

    /** The time of the last thing that happened, in nanoseconds. */
    public long makespan() {
        return makespan;
    }

    public int ranks() {
        return facts.hosts().size();
    }

    /** Rank by rank. */
    public List<RunWorker> workers() {
        return parts.workersView;
    }

    /** By rank, the index of its first worker; and last, the number of all. */
    public int[] firstWorkers() {
        int[] first = new int[ranks() + 1];
        workers().forEach(worker -> first[worker.rank() + 1]++);
        Arrays.parallelPrefix(first, Integer::sum);
        return first;
    }

    public List<RunTransition> transitions() {
        return parts.transitionsView;
    }

    public List<RunPlace> places() {
        return places;
    }

    public List<Route> routes() {
        return parts.routesView;
    }

    public Firings firings() {
        return parts.firings;
    }

    public Dependencies dependencies() {
        return parts.dependencies;
    }

    public Activities activities() {
        return parts.activities();
    }

    public Packets packets() {
        return parts.packets;
    }

    /** The firings' named values, in the order in which their names came. */
    public Map<String, FiringValues> values() {
        return parts.valuesView;
    }

    /** Token counts, places' values and other tools' variables. The first call may read the whole trace again. */
    public synchronized List<Series> series() {
        if (series == null) {
            series = List.copyOf(seriesReader.apply(store()));
        }
        return series;
    }

    /** Empty unless the run had {@code --profile}. */
    public synchronized Profile profile() {
        if (profile == null) {
            profile = new Profile(this);
        }
        return profile;
    }

    /** What has held up the processes of one of Jeton's runs. */
    public List<ProcessUsage> usage() {
        return trace == null ? List.of() : trace.measurements().usage();
    }

    /** Room for what is derived from the run. */
    public Store store() {
        return parts.store;
    }

    public String transitionName(int transition) {
        return transitions().get(transition).name();
    }

    public List<String> transitionNames() {
        return transitions().stream().map(RunTransition::name).toList();
    }

    /** The qualified names of the net's subnets that have transitions, each before those in it. */
    public List<String> subnets() {
        return trace == null
                ? List.of()
                : transitionNames().stream()
                        .flatMap(name -> IntStream.range(0, name.length())
                                .filter(i -> name.charAt(i) == '.')
                                .mapToObj(i -> name.substring(0, i)))
                        .distinct()
                        .toList();
    }

    /** The indexes of a subnet's transitions, with those of the subnets in it. */
    public IntStream transitionsIn(String subnet) {
        String prefix = subnet + ".";
        return IntStream.range(0, trace == null ? 0 : transitions().size())
                .filter(i -> transitionName(i).startsWith(prefix));
    }

    /** The outermost subnet around a transition that is not one of some open ones, nor around them; else the transition's name. */
    public String closedName(int transition, Collection<String> open) {
        String name = transitionName(transition);
        for (int dot = trace == null ? -1 : name.indexOf('.'); dot >= 0; dot = name.indexOf('.', dot + 1)) {
            String prefix = name.substring(0, dot + 1);
            if (open.stream().noneMatch(other -> (other + ".").startsWith(prefix))) {
                return name.substring(0, dot);
            }
        }
        return name;
    }

    public String placeName(int place) {
        return places.get(place).name();
    }

    public List<String> placeNames() {
        return places.stream().map(RunPlace::name).toList();
    }

    public RunTransition transitionOf(int firing) {
        return transitions().get(firings().transition(firing));
    }

    public RunWorker workerOf(int firing) {
        return workers().get(firings().worker(firing));
    }

    /** Whether a firing's duration is known. */
    public boolean isMeasured(int firing) {
        return timed[firings().transition(firing)] && firings().isFinished(firing);
    }

    /** Another tool's trace may have none, although its tasks had some. */
    public boolean knowsDependencies() {
        return trace != null || dependencies().count() > 0;
    }

    /** A firing's {@code task} value, as text. */
    public Optional<String> taskOf(int firing) {
        FiringValues tasks = values().get(FiringValues.TASK);
        return tasks != null && tasks.has(firing)
                ? Optional.of(tasks.get(firing).text())
                : Optional.empty();
    }

    /** As {@code a → place → b}. */
    public String routeName(int route) {
        Route way = routes().get(route);
        return transitionName(way.from()) + " → "
                + (way.place() < 0 ? "" : places.get(way.place()).name() + " → ") + transitionName(way.to());
    }

    @Override
    public void close() {
        store().close();
        trace().ifPresent(Trace::close);
    }
}
