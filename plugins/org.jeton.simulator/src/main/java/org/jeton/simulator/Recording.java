package org.jeton.simulator;

import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.LongConsumer;
import org.jeton.runtime.control.Control;
import org.jeton.runtime.replay.JournalScript;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.state.Step;
import org.jeton.runtime.trace.PrintedSum;
import org.jspecify.annotations.Nullable;

/** Steps that are too many to hold, such as a trace's, with what they read and led to. */
interface Recording {
    /** Has no steps, as the methods' defaults say. */
    Recording NONE = new Recording() {};

    /** Gives the next step, and its checks as {@link Control#play} takes them. */
    interface Reader {
        Step next(LongConsumer checks);

        /** What else is known of that step, under an index; null if nothing. Only a script's reader knows any. */
        default JournalScript.@Nullable Step script(int index) {
            return null;
        }
    }

    default long length() {
        return 0;
    }

    /** The steps after one; their checks are for the places that this net has too. */
    default Reader after(long step, Outline net) {
        return _ -> {
            throw new NoSuchElementException();
        };
    }

    /** The same with their scripts. A later call voids the reader. */
    default Reader scriptAfter(long step, Outline net) {
        return after(step, net);
    }

    /** What is known of the initial state. Its origin is that of all steps. */
    default JournalScript opening() {
        return JournalScript.NEW;
    }

    /** What all steps together must print, if that is known. */
    default Optional<PrintedSum> printed() {
        return Optional.empty();
    }

    /** The labels that were evaluated, and may have read clocks. */
    default Control.Labelling labelling() {
        return Control.Labelling.NONE;
    }
}
