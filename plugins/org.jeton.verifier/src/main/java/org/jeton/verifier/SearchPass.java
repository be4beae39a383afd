package org.jeton.verifier;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.jeton.verifier.reduction.Conflicts;
import org.jeton.verifier.step.Moves;
import org.jeton.verifier.step.ObservedBehaviour;
import org.jeton.verifier.step.SearchModel;
import org.jeton.verifier.step.Stepper;
import org.jeton.verifier.store.StateStore;
import org.jspecify.annotations.Nullable;

/** One search from the initial state, level by level. A reduced one holds only if the net has shown no new behaviour in it, nor an unexpected cycle. */
final class SearchPass {
    /** A level that takes less than this is not worth waking other threads for. */
    private static final long SHARED_NANOS = 200_000;

    private static final int LARGEST_CHUNK = 256;

    /** An outdated pass goes on for a while, to learn more behaviours before the next. */
    private static final int LEARNING_STATES = 500;

    /** So many states are searched for findings before a place that grows may end the search. */
    private static final int STATES_BEFORE_GROWTH = 100_000;

    /** Where states are costly, so long a search will do instead. */
    private static final long NANOS_BEFORE_GROWTH = 10_000_000_000L;

    final StateStore store;
    final List<StateExplorer> explorers = new CopyOnWriteArrayList<>();
    volatile int depth;
    volatile @Nullable Growth growth;

    /** Whether a proof that the states have no end ends the pass. */
    boolean stopsAtGrowth;

    volatile List<String> cycle = List.of();

    private final SearchModel model;
    private final Set<ObservedBehaviour> behaviours;
    private final @Nullable Conflicts conflicts;
    private final BooleanSupplier stopped;
    private final AtomicInteger next = new AtomicInteger();
    private final boolean cyclic;
    private volatile boolean aborted;
    private int explored;

    /** It searches in full unless it is given a stepper, which tells the priorities. With {@code cyclic}, an earlier pass has found a cycle. */
    SearchPass(SearchModel model, int mostStates, @Nullable Stepper reducing, boolean cyclic, BooleanSupplier stopped) {
        this.cyclic = cyclic;
        this.model = model;
        this.stopped = stopped;
        store = new StateStore(model.layout.count(), mostStates);
        behaviours = Set.copyOf(model.behaviours());
        conflicts = reducing == null ? null : new Conflicts(model, behaviours, reducing);
        explorers.add(new StateExplorer(model, store, conflicts, cyclic, explorers.size()));
    }

    boolean isOutdated() {
        return conflicts != null
                && (model.behaviours().size() > behaviours.size() || (!cycle.isEmpty() && hasTrusted()));
    }

    private boolean hasTrusted() {
        return explorers.stream().anyMatch(explorer -> explorer.tally.trusted);
    }

    boolean hasOverflowed() {
        return explorers.stream().anyMatch(explorer -> explorer.overflowed);
    }

    SearchTally tally() {
        SearchTally sum = new SearchTally(model.net);
        explorers.forEach(explorer -> sum.add(explorer.tally));
        return sum;
    }

    /** Tells whether it has explored every state that it has stored. */
    boolean run(Moves initial, boolean firstFinding, ExecutorService helpers, int threads)
            throws InterruptedException, ExecutionException {
        store.add(initial.rootAfter(initial.get(0), explorers.getFirst().cursor), 0, 0);
        long abandonAt = Long.MAX_VALUE;
        long nextCycleSearch = 0;
        long nextGrowthSearch = STATES_BEFORE_GROWTH;
        long growthDeadline = System.nanoTime() + NANOS_BEFORE_GROWTH;
        long nanosPerState = 0;
        int from = 0;
        for (int level = 0; from < store.size() && from < abandonAt; level++) {
            depth = level;
            int to = store.size();
            long begun = System.nanoTime();
            int sharing = (to - from) * nanosPerState < SHARED_NANOS ? 1 : Math.min(threads, to - from);
            level(from, to, helpers, sharing);
            if (stopped.getAsBoolean()) {
                return false;
            }
            nanosPerState = (System.nanoTime() - begun) * sharing / (to - from);
            from = to;
            explored = to;
            // Most cycles show early, while a search for them is cheap.
            if (to >= nextCycleSearch && explorers.stream().anyMatch(explorer -> explorer.tally.turnsBack)) {
                findCycle();
                nextCycleSearch = 8L * to;
            }
            if (firstFinding && explorers.stream().anyMatch(explorer -> explorer.tally.hasFinding())) {
                break;
            }
            if (to >= nextGrowthSearch
                    || (nextGrowthSearch == STATES_BEFORE_GROWTH && System.nanoTime() - growthDeadline > 0)) {
                findGrowth();
                nextGrowthSearch = 2L * to;
                if (stopsAtGrowth && isEndless()) {
                    break;
                }
            }
            if (abandonAt == Long.MAX_VALUE && isOutdated()) {
                abandonAt = 2L * to + LEARNING_STATES;
            }
        }
        return from == store.size();
    }

    private void level(int from, int to, ExecutorService helpers, int sharing)
            throws InterruptedException, ExecutionException {
        while (explorers.size() < sharing) {
            explorers.add(new StateExplorer(model, store, conflicts, cyclic, explorers.size()));
        }
        next.set(from);
        int chunk = Math.clamp((to - from) / (8L * sharing), 1, LARGEST_CHUNK);
        List<Future<?>> shares = new ArrayList<>();
        for (int i = 1; i < sharing; i++) {
            StateExplorer explorer = explorers.get(i);
            shares.add(helpers.submit(() -> work(explorer, to, chunk)));
        }
        work(explorers.getFirst(), to, chunk);
        for (Future<?> share : shares) {
            share.get();
        }
    }

    private void work(StateExplorer explorer, int to, int chunk) {
        try {
            for (int from = next.getAndAdd(chunk); from < to; from = next.getAndAdd(chunk)) {
                for (int state = from; state < Math.min(to, from + chunk); state++) {
                    if (aborted || stopped.getAsBoolean()) {
                        return;
                    }
                    explorer.explore(state, to);
                }
            }
        } catch (RuntimeException | Error e) {
            aborted = true;
            throw e;
        }
    }

    void findGrowth() {
        if (!isEndless()) {
            growth = new GrowthFinder(model, store).find().orElse(null);
        }
    }

    boolean isEndless() {
        Growth found = growth;
        return found != null && found.endless();
    }

    void findCycle() {
        if (cycle.isEmpty() && tally().turnsBack) {
            cycle = new CycleFinder(model, store).find(explored, stopped);
        }
    }
}
