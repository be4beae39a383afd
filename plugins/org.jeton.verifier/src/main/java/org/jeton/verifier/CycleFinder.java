package org.jeton.verifier;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jeton.verifier.step.Moves;
import org.jeton.verifier.step.SearchModel;
import org.jeton.verifier.step.Stepper;
import org.jeton.verifier.step.Steps;
import org.jeton.verifier.store.PairTable;
import org.jeton.verifier.store.StateCursor;
import org.jeton.verifier.store.StateStore;

/** Looks depth first for a cycle among the stored states. Their steps are not stored, so it finds them again. */
final class CycleFinder {
    private final SearchModel model;
    private final StateStore store;
    private final StateCursor cursor;
    private final Stepper stepper;
    private final BitSet visited = new BitSet();
    private final BitSet onPath = new BitSet();

    /** The path: each state with the step that the path leaves it by. */
    private int[] states = new int[64];

    private int[] steps = new int[64];
    private int depth;

    CycleFinder(SearchModel model, StateStore store) {
        this.model = model;
        this.store = store;
        cursor = new StateCursor(store);
        stepper = new Stepper(model, cursor);
    }

    /** The transitions on one cycle among so many of the first states; empty if there is none, or if it is told to stop. */
    List<String> find(int explored, BooleanSupplier stopped) {
        enter(0);
        while (depth > 0 && !stopped.getAsBoolean()) {
            cursor.moveTo(states[depth - 1]);
            Moves moves = stepper.expand();
            int fresh = PairTable.ABSENT;
            for (int i = 0; i < moves.count(); i++) {
                Moves.Move move = moves.get(i);
                int next = move.goesOn() ? store.find(moves.rootAfter(move)) : PairTable.ABSENT;
                if (next != PairTable.ABSENT && onPath.get(next)) {
                    steps[depth - 1] = move.step;
                    return transitionsFrom(next);
                }
                if (next != PairTable.ABSENT && next < explored && fresh == PairTable.ABSENT && !visited.get(next)) {
                    steps[depth - 1] = move.step;
                    fresh = next;
                }
            }
            if (fresh == PairTable.ABSENT) {
                onPath.flip(states[--depth]);
            } else {
                enter(fresh);
            }
        }
        return List.of();
    }

    private void enter(int state) {
        if (depth == states.length) {
            states = Arrays.copyOf(states, 2 * depth);
            steps = Arrays.copyOf(steps, 2 * depth);
        }
        states[depth++] = state;
        visited.set(state);
        onPath.set(state);
    }

    private List<String> transitionsFrom(int state) {
        int first = 0;
        while (states[first] != state) {
            first++;
        }
        return IntStream.of(steps)
                .limit(depth)
                .skip(first)
                .filter(step -> Steps.kind(step) == Steps.Kind.START || Steps.kind(step) == Steps.Kind.START_ON_DEVICE)
                .mapToObj(step -> model.transition(model.transitionOf(step)).name())
                .distinct()
                .toList();
    }
}
