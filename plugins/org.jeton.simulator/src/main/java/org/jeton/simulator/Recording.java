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
    Recording NONE = new Recording() {
        @Override
        public long length() {
            return 0;
        }

        @Override
        public Reader after(long step, Outline net) {
            return _ -> {
                throw new NoSuchElementException();
            };
        }

        @Override
        public Reader scriptAfter(long step, Outline net) {
            return after(step, net);
        }

        @Override
        public JournalScript opening() {
            return JournalScript.NEW;
        }

        @Override
        public Optional<PrintedSum> printed() {
            return Optional.empty();
        }

        @Override
        public Control.Labelling labelling() {
            return Control.Labelling.NONE;
        }
    };

    /** Gives the next step, and its checks as {@link Control#play} takes them. */
    interface Reader {
        Step next(LongConsumer checks);

        /** What else is known of that step, under an index; null if nothing. Only a script's reader knows any. */
        default JournalScript.@Nullable Step script(int index) {
            return null;
        }
    }

    long length();

    /** The steps after one; their checks are for the places that this net has too. */
    Reader after(long step, Outline net);

    /** The same with their scripts. A later call voids the reader. */
    Reader scriptAfter(long step, Outline net);

    /** What is known of the initial state. Its origin is that of all steps. */
    JournalScript opening();

    /** What all steps together must print, if that is known. */
    Optional<PrintedSum> printed();

    /** The labels that were evaluated, and may have read clocks. */
    Control.Labelling labelling();
}
