package org.jeton.ui.player;

import java.util.List;
import java.util.function.LongConsumer;
import org.jeton.simulator.Sequence;
import org.jeton.simulator.Session;
import org.jeton.simulator.StepResult;

/** Steps that a new session is to take first. It is played on the player's thread. */
interface OpeningSteps {
    /** Tells the listener how many steps there will be, before it takes them. */
    StepResult playOn(Session session, LongConsumer length);

    static OpeningSteps of(Sequence sequence, String name) {
        return (session, length) -> {
            length.accept(sequence.steps().size());
            return sequence.playOn(session, name);
        };
    }

    /** The steps that have led another session, which may be closed by then, to its present state. */
    static OpeningSteps of(Session source) {
        long upTo = source.position();
        int batch = 1 << 16;
        return (session, length) -> {
            length.accept(upTo);
            var result = session.take(List.of());
            for (long done = 0; done < upTo && result.isDone(); done += batch) {
                result = session.take(
                        source.steps(done, Math.min(upTo, done + batch)).toList());
            }
            return result;
        };
    }
}
