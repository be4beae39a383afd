package org.jeton.tracelog.run;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jeton.tracelog.Trace;
import org.jeton.tracelog.Value;
import org.jspecify.annotations.Nullable;

/**
 * Collects a run. Workers come rank by rank, firings in the order of their starts, each followed by its dependencies,
 * and packets in the order of their sending. No time is negative. Whoever does not {@link #build} closes the store.
 */
public final class RunBuilder {
    /** The most firings, dependencies or packets. */
    public static final int LIMIT = 2_000_000_000;

    final Store store = new Store();
    final Firings firings = new Firings(store);
    private final Activities activities = new Activities(store);
    final Packets packets = new Packets(store);
    final Dependencies dependencies = new Dependencies(store, firings, packets);

    private final List<RunWorker> workers = new ArrayList<>();
    private final List<RunTransition> transitions = new ArrayList<>();
    private final List<Route> routes = new ArrayList<>();
    private final Map<String, FiringValues> values = new LinkedHashMap<>();
    final List<RunWorker> workersView = Collections.unmodifiableList(workers);
    final List<RunTransition> transitionsView = Collections.unmodifiableList(transitions);
    final List<Route> routesView = Collections.unmodifiableList(routes);
    final Map<String, FiringValues> valuesView = Collections.unmodifiableMap(values);

    private final Map<Route, Integer> routeNumbers = new HashMap<>();

    /** Routes that were used lately, by a hash, which saves most look-ups. */
    private final int[] recentRoutes = new int[1024];

    private int running;

    public RunBuilder() {
        Arrays.fill(recentRoutes, -1);
    }

    public Store store() {
        return store;
    }

    public Firings firings() {
        return firings;
    }

    /** Gives its index. */
    public int add(RunWorker worker) {
        workers.add(worker);
        return workers.size() - 1;
    }

    public int add(RunTransition transition) {
        transitions.add(transition);
        return transitions.size() - 1;
    }

    /** Gives the firing's number. It counts as ready from the run's start, or from its last dependency's arrival. */
    public int start(int transition, int worker, long time, long step) {
        requireRoom(firings.count, "firings");
        Column rows = firings.rows;
        rows.add(time);
        rows.add(time);
        rows.add(0);
        rows.add(Column.pair(transition | Firings.RUNNING, worker));
        rows.add(Column.pair((int) step, firings.dependencies));
        running++;
        return firings.count++;
    }

    public void finish(int firing, long time) {
        set(firing, Firings.END, time);
        set(firing, Firings.WHO, Column.pair(firings.transition(firing), firings.worker(firing)));
        running--;
    }

    /** So much of a finished firing's code went to packing its tokens. */
    public void packed(int firing, long nanos) {
        if (nanos > 0) {
            firings.packingTimes.set(firing, nanos);
        }
    }

    /** For a trace that itself says when a firing was ready. */
    public void ready(int firing, long time) {
        set(firing, Firings.READY, Math.min(time, firings.start(firing)));
    }

    /** Makes the last firing a part of a collective, whose code had run at some time; -1 if that is unknown. */
    public void meet(int meeting, boolean isFirst, long arrival) {
        int firing = firings.count - 1;
        firings.meetings.set(firing, meeting + 1L);
        if (arrival >= 0) {
            firings.codeTimes.set(firing, Math.max(0, arrival - firings.start(firing)) + 1);
        }
        if (isFirst || firings.arrival(firing) >= firings.arrival(firings.lastMember(firing))) {
            firings.lastMembers.set(meeting, firing);
        }
    }

    /** The last firing could not start sooner because its window to a rank was full. */
    public void held(int target) {
        firings.fullWindows.set(firings.count - 1, target + 1L);
    }

    /** Makes the last firing depend on an earlier one. The place and the packet may be -1. */
    public void depend(int producer, int place, int packet, int tokens) {
        requireRoom(firings.dependencies, "dependencies");
        int consumer = firings.count - 1;
        int dependency = firings.dependencies++;
        dependencies.rows.add(
                Column.pair(producer, route(firings.transition(producer), place, firings.transition(consumer))));
        if (packet >= 0 || tokens != 1) {
            dependencies.extras.set(dependency, Column.pair(packet + 1, tokens - 1));
        }
        if (packet >= 0 && packets.consumer(packet) < 0) {
            packets.rows.set(
                    (long) packet * Packets.WIDTH + Packets.LOAD, Column.pair(consumer + 1, packets.tokens(packet)));
        }
        ready(consumer, Math.max(firings.ready(consumer), dependencies.arrival(dependency)));
    }

    /** Gives the packet's number. The producer and the place may be -1. */
    public int send(int from, int to, long time, long bytes, int tokens, int producer, int place) {
        int packet = packets.count();
        requireRoom(packet, "packets");
        Column rows = packets.rows;
        rows.add(time);
        rows.add(-1);
        rows.add(bytes);
        rows.add(Column.pair(from, to));
        rows.add(Column.pair(producer, place));
        rows.add(Column.pair(0, tokens));
        return packet;
    }

    public void receive(int packet, long time) {
        packets.rows.set((long) packet * Packets.WIDTH + Packets.RECEIVED, time);
    }

    public Activities activities() {
        return activities;
    }

    public Packets packets() {
        return packets;
    }

    public void value(String name, int firing, Value value) {
        FiringValues named = values.get(name);
        if (named == null) {
            named = new FiringValues(store);
            values.put(name, named);
        }
        named.set(firing, value);
    }

    /** {@code series} is called when they are first wanted. */
    public Run build(
            RunFacts facts,
            long makespan,
            List<RunPlace> places,
            @Nullable Trace trace,
            Function<Store, List<Series>> series) {
        for (int firing = firings.count - 1; running > 0; firing--) {
            if (!firings.isFinished(firing)) {
                running--;
                if (transitions.get(firings.transition(firing)).timed()) {
                    set(firing, Firings.END, makespan);
                }
            }
        }
        return new Run(this, facts, makespan, List.copyOf(places), trace, series);
    }

    private void set(int firing, int field, long value) {
        firings.rows.set((long) firing * Firings.WIDTH + field, value);
    }

    private int route(int from, int place, int to) {
        int slot = (from * 961 + place * 31 + to) & (recentRoutes.length - 1);
        if (recentRoutes[slot] >= 0) {
            Route recent = routes.get(recentRoutes[slot]);
            if (recent.from() == from && recent.place() == place && recent.to() == to) {
                return recentRoutes[slot];
            }
        }
        recentRoutes[slot] = routeNumbers.computeIfAbsent(new Route(from, place, to), route -> {
            routes.add(route);
            return routes.size() - 1;
        });
        return recentRoutes[slot];
    }

    private static void requireRoom(int count, String what) {
        if (count == LIMIT) {
            throw new UncheckedIOException(
                    new IOException("the trace has more than the limit of " + LIMIT + " " + what));
        }
    }
}
