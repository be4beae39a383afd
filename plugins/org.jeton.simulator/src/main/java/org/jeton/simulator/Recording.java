package org.jeton.simulator;

import java.util.NoSuchElementException;
import java.util.function.LongConsumer;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.state.Step;

/** Steps that are too many to hold, such as a trace's, with the token counts that they led to. */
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
    };

    /** Gives the next step, and its checks as {@link Control#play} takes them. */
    interface Reader {
        Step next(LongConsumer checks);
    }

    long length();

    /** The steps after one; their checks are for the places that this net has too. */
    Reader after(long step, Outline net);
}
