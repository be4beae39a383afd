package org.jeton.verifier;

import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;

/**
 * What a search knows. Unless it is complete, every number is a lower bound.
 *
 * @param note what else there is to say of its ending, or empty
 * @param steps those that lead from a state to a state
 * @param deadlocks the states that are deadlocks
 * @param failures the steps that fail
 * @param breaches the states that break an invariant
 * @param findings a deadlock, a failure and a breach of each invariant if there are any, shortest witness first
 * @param cycle the transitions that fire on some cycle; empty if there is none
 * @param bounds by place, the most tokens on one rank
 * @param finalStates those that have quit or are at rest
 * @param difference how two of those differ, in words; or empty
 * @param quits whether some run quits
 * @param pruned whether the reduction has left out any step
 * @param growth what keeps growing, if the search is incomplete
 */
public record Verdict(
        SearchEnd ending,
        String note,
        long states,
        long steps,
        long deadlocks,
        long failures,
        long breaches,
        List<Finding> findings,
        List<String> cycle,
        List<String> neverFired,
        SequencedMap<String, Integer> bounds,
        long finalStates,
        String difference,
        boolean quits,
        boolean pruned,
        Optional<Growth> growth) {
    public boolean isComplete() {
        return ending == SearchEnd.COMPLETE;
    }

    public boolean hasCycle() {
        return !cycle.isEmpty();
    }

    /** Whether no state has more tokens than the bounds say. */
    public boolean hasExactBounds() {
        return isComplete() && !pruned;
    }

    /** Whether there is exactly one final state; empty if this search cannot tell. Reduction may skip states that have quit. */
    public Optional<Boolean> hasUniqueFinalState() {
        return finalStates > 1 || (isComplete() && !(pruned && quits))
                ? Optional.of(finalStates == 1)
                : Optional.empty();
    }

    Verdict endedBy(SearchEnd other, String otherNote) {
        return new Verdict(
                other,
                otherNote,
                states,
                steps,
                deadlocks,
                failures,
                breaches,
                findings,
                cycle,
                neverFired,
                bounds,
                finalStates,
                difference,
                quits,
                pruned,
                growth);
    }
}
