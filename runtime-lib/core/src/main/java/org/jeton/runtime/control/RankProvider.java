package org.jeton.runtime.control;

import java.util.List;
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.link.CallException;
import org.jeton.runtime.replay.Repetition;
import org.jspecify.annotations.Nullable;

/** Where the ranks under control come from. */
public interface RankProvider {
    Control.Subject subject();

    /** New ranks in their initial state, or those of a real run. */
    List<SteppedRank> ranks() throws Exception;

    /** As {@link Control#keep}. */
    default void keep(long step) {}

    /** As {@link Control#lastKept}. */
    default long lastKept(long step) {
        return 0;
    }

    /** As {@link Control#forgetAfter}. */
    default void forgetAfter(long step) {}

    /** New ranks in the state that has been kept for a step. */
    default List<SteppedRank> ranksAt(long step) throws Exception {
        throw new CallException("a real run cannot go back");
    }

    /** Whether the net's output is dropped from now on. */
    default void mute(boolean muted) {}

    /** What makes a simulation repeat itself; null for real ranks. */
    default @Nullable Repetition repetition() {
        return null;
    }

    /** As {@link Control#label}. */
    default void label(Control.Labelling labels) {}

    /** A call that has run the net's code is about to end. For any thread. */
    default void conclude() {}

    /** Passes on output that has not ended its line. */
    default void flush() {}

    /** The net's code is about to run for this rank. */
    default void enter(int rank) {}

    default Control.Arrivals arrivals() {
        throw new CallException("the previews of a real run are in its monitor");
    }

    default boolean holds(String invariant) {
        throw new CallException("a condition cannot be evaluated in a real run");
    }

    /** The names of the final invariants that do not hold in the present state. */
    default List<String> brokenFinalInvariants() {
        return List.of();
    }

    /** As {@link Control#computedDefaults}. */
    default List<String> computedDefaults() throws ReflectiveOperationException {
        return List.of();
    }

    /** The report of a failure of the net's code; {@code who} is the rank and what it was doing. */
    default String explain(String who, Throwable failure) {
        return "error: " + who + ": " + (failure instanceof RunException ? failure.getMessage() : failure) + "\n";
    }
}
