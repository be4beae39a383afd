package org.jeton.simulator;

import java.util.NoSuchElementException;
import java.util.function.IntFunction;
import java.util.function.LongConsumer;
import org.jeton.runtime.control.Control;
import org.jeton.runtime.replay.Script;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.state.Step;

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
        public IntFunction<Script.Step> scriptAfter(long step) {
            return _ -> {
                throw new NoSuchElementException();
            };
        }

        @Override
        public Script opening() {
            return Script.NEW;
        }

        @Override
        public Control.Labelling labelling() {
            return Control.Labelling.NONE;
        }
    };

    /** Gives the next step, and its checks as {@link Control#play} takes them. */
    interface Reader {
        Step next(LongConsumer checks);
    }

    long length();

    /** The steps after one; their checks are for the places that this net has too. */
    Reader after(long step, Outline net);

    /** What is known of those steps, one for each call, with the index that it is given. A later one voids it. */
    IntFunction<Script.Step> scriptAfter(long step);

    /** What is known of the initial state. Its origin is that of all steps. */
    Script opening();

    /** The labels that were evaluated, and may have read clocks. */
    Control.Labelling labelling();
}
