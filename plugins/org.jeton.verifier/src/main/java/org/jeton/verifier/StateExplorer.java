package org.jeton.verifier;

import java.util.stream.IntStream;
import org.jeton.verifier.reduction.Conflicts;
import org.jeton.verifier.reduction.StubbornSets;
import org.jeton.verifier.step.Moves;
import org.jeton.verifier.step.SearchModel;
import org.jeton.verifier.step.Stepper;
import org.jeton.verifier.step.Steps;
import org.jeton.verifier.store.PairTable;
import org.jeton.verifier.store.StateCursor;
import org.jeton.verifier.store.StateStore;
import org.jspecify.annotations.Nullable;

/** One thread's part in a pass: it judges states, and adds their successors. */
final class StateExplorer {
    final SearchTally tally;
    final StateCursor cursor;
    final Stepper stepper;

    /** Whether a state was left out for the limit. */
    boolean overflowed;

    /** The state in hand. */
    int state;

    private final SearchModel model;
    private final StateStore store;
    private final @Nullable StubbornSets stubborn;
    private final boolean cyclic;
    private long[] roots = {};

    /** It searches in full unless it is given conflicts. With {@code cyclic}, the net is known to have a cycle. */
    StateExplorer(SearchModel model, StateStore store, @Nullable Conflicts conflicts, boolean cyclic, int lane) {
        this.cyclic = cyclic;
        this.model = model;
        this.store = store;
        tally = new SearchTally(model.net);
        int[] bounds = tally.bounds;
        int[] places = IntStream.range(0, model.layout.count())
                .map(model.layout::placeAt)
                .toArray();
        cursor = new StateCursor(store, (component, value) -> {
            int place = places[component];
            if (place >= 0) {
                bounds[place] = Math.max(bounds[place], model.queues.size(value));
            }
        });
        stepper = new Stepper(model, cursor, lane);
        stubborn = conflicts == null ? null : new StubbornSets(model, conflicts, stepper, cursor);
    }

    /** {@code deeper} is the number of the first state that is further from the initial one than this. */
    void explore(int number, int deeper) {
        state = number;
        cursor.moveTo(number);
        Moves moves = stepper.expand();
        judge(moves);
        if (stubborn == null || moves.count() < 2 || stepper.hasQuit()) {
            follow(moves, null, true, deeper);
            return;
        }
        boolean[] chosen = stubborn.choose(moves);
        boolean advances = follow(moves, chosen, true, deeper);
        // Round a cycle, steps that only lead back could put the others off for ever.
        if (cyclic && !advances) {
            follow(moves, chosen, false, deeper);
            return;
        }
        for (int i = 0; i < moves.count(); i++) {
            tally.pruned |= !chosen[i];
            tally.trusted |= !chosen[i] && !advances;
        }
    }

    /** Takes the moves that are chosen, or the others. Tells whether the run goes on in a deeper state by any. */
    private boolean follow(Moves moves, boolean @Nullable [] chosen, boolean wanted, int deeper) {
        int count = moves.count();
        if (roots.length < count) {
            roots = new long[count];
        }
        // Folding first lets the processor overlap the look-ups in the large table.
        for (int i = 0; i < count; i++) {
            if (moves.get(i).failure == null && (chosen == null || chosen[i] == wanted)) {
                roots[i] = moves.rootAfter(moves.get(i));
            }
        }
        boolean advances = false;
        for (int i = 0; i < count; i++) {
            Moves.Move move = moves.get(i);
            if (move.failure != null || (chosen != null && chosen[i] != wanted)) {
                continue;
            }
            int next = store.add(roots[i], state, move.step);
            if (next == PairTable.ABSENT) {
                overflowed = true;
                advances = true;
                continue;
            }
            tally.steps++;
            tally.turnsBack |= next < deeper;
            advances |= next >= deeper && !move.quits;
        }
        return advances;
    }

    private void judge(Moves moves) {
        for (int i = 0; i < moves.count(); i++) {
            Moves.Move move = moves.get(i);
            if (Steps.kind(move.step) != Steps.Kind.RECEIVE) {
                tally.fired[move.about] = true;
            }
            if (move.failure != null) {
                fail(new SearchTally.Incident(state, move.step, move.failure, move.failsLate));
            }
        }
        boolean isFinal = stepper.mayBeOver();
        if (isFinal) {
            tally.finalStates++;
            tally.noteFinal(state);
            tally.quits |= stepper.hasQuit();
            if (!stepper.hasQuit()
                    && (!model.net.quitsWhenIdle()
                            || IntStream.range(0, model.ranks).anyMatch(rank -> stepper.collectiveOf(rank) >= 0))) {
                tally.deadlock =
                        SearchTally.Incident.earlier(tally.deadlock, new SearchTally.Incident(state, 0, "", false));
                tally.deadlocks++;
            }
        }
        boolean broken = false;
        for (int i = 0; i < tally.breach.length; i++) {
            boolean due = model.net.invariants().get(i).isFinal() ? isFinal : stepper.quits() <= 1;
            String breach = due ? stepper.breach(i) : null;
            if (breach != null) {
                tally.breach[i] = SearchTally.Incident.earlier(
                        tally.breach[i], new SearchTally.Incident(state, 0, breach, false));
                broken = true;
            }
        }
        tally.breaches += broken ? 1 : 0;
    }

    void fail(SearchTally.Incident incident) {
        tally.failure = SearchTally.Incident.earlier(tally.failure, incident);
        tally.failures++;
    }
}
