package org.jeton.verifier;

import java.util.Arrays;
import java.util.NavigableSet;
import java.util.concurrent.ConcurrentSkipListSet;
import org.jeton.verifier.step.NetStructure;
import org.jspecify.annotations.Nullable;

/** The counts and first findings of one thread of a search. States are numbered by their distance, so the lowest number has the shortest witness. */
final class SearchTally {
    /** The first step that fails, from a state; or a state with what its invariant threw. */
    record Incident(int state, int step, String report, boolean late) {
        static @Nullable Incident earlier(@Nullable Incident one, @Nullable Incident other) {
            return one == null || (other != null && other.state < one.state) ? other : one;
        }
    }

    long steps;
    long deadlocks;
    long failures;
    long breaches;
    long finalStates;
    boolean quits;
    boolean pruned;

    /** Whether steps were left out in favour of ones that only lead back, which is sound only if there is no cycle. */
    boolean trusted;

    /** Whether some step leads no further from the initial state, as one on every cycle does. */
    boolean turnsBack;

    @Nullable
    Incident deadlock;

    @Nullable
    Incident failure;

    final @Nullable Incident[] breach;
    /** The two final states with the lowest numbers. */
    final NavigableSet<Integer> firstFinal = new ConcurrentSkipListSet<>();

    final boolean[] fired;
    final int[] bounds;

    SearchTally(NetStructure net) {
        breach = new Incident[net.invariants().size()];
        fired = new boolean[net.transitions().size()];
        bounds = new int[net.places().size()];
    }

    void noteFinal(int state) {
        firstFinal.add(state);
        if (firstFinal.size() > 2) {
            firstFinal.removeLast();
        }
    }

    boolean hasFinding() {
        return deadlocks + failures + breaches > 0;
    }

    void add(SearchTally other) {
        steps += other.steps;
        deadlocks += other.deadlocks;
        failures += other.failures;
        breaches += other.breaches;
        finalStates += other.finalStates;
        other.firstFinal.forEach(this::noteFinal);
        quits |= other.quits;
        pruned |= other.pruned;
        trusted |= other.trusted;
        turnsBack |= other.turnsBack;
        deadlock = Incident.earlier(deadlock, other.deadlock);
        failure = Incident.earlier(failure, other.failure);
        for (int i = 0; i < breach.length; i++) {
            breach[i] = Incident.earlier(breach[i], other.breach[i]);
        }
        for (int i = 0; i < fired.length; i++) {
            fired[i] |= other.fired[i];
        }
        Arrays.setAll(bounds, place -> Math.max(bounds[place], other.bounds[place]));
    }
}
