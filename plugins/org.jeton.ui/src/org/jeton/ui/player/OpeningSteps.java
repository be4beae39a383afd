package org.jeton.ui.player;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongConsumer;
import org.jeton.runtime.state.MovedTransitions;
import org.jeton.simulator.Sequence;
import org.jeton.simulator.Session;
import org.jeton.simulator.StepResult;

/** Steps that a new session is to take first. It is played on the player's thread. */
interface OpeningSteps {
    /** Tells the listener how many steps there will be, before it takes them. */
    StepResult playOn(Session session, LongConsumer length) throws IOException, InterruptedException;

    /** They stop at breakpoints. */
    static OpeningSteps of(Sequence sequence, String name, SimulationDebugger debugger) {
        return (session, length) -> {
            length.accept(sequence.steps().size());
            return debugger.take(session, Map.of(), now -> sequence.playOn(now, name));
        };
    }

    /** The steps that have led another session, which may be closed by then, to its present state. */
    static OpeningSteps of(Session source) {
        long upTo = source.position();
        int batch = 1 << 16;
        return (session, length) -> {
            length.accept(upTo);
            var moved = MovedTransitions.between(Set.copyOf(source.transitionNames()), session.transitionNames());
            var result = session.take(List.of());
            for (long done = 0; done < upTo && result.isDone(); done += batch) {
                result = session.take(source.steps(done, Math.min(upTo, done + batch))
                        .map(moved)
                        .toList());
            }
            return result;
        };
    }
}
