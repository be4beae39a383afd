package org.jeton.runtime.net;

import java.util.ArrayList;
import java.util.List;
import org.jeton.runtime.codec.ArrayPool;
import org.jeton.runtime.place.Place;
import org.jspecify.annotations.Nullable;

/** The arrays of the token that an input line has taken, if no code can reach them once the firing is over. */
public final class TakenArrays {
    private final ArrayPool spares;
    private @Nullable Object token;

    public TakenArrays(Outbox outbox) {
        spares = outbox.spares();
    }

    /** Comes before the token leaves its place. Other lists than those that a codec builds may hold one array twice. */
    public void note(Place<?> place, int slot) {
        Object taken = place.owns(slot) ? place.get(slot) : null;
        token = taken instanceof List && taken.getClass() != ArrayList.class ? null : taken;
    }

    /** Tells whether the caller may have them. */
    boolean handOver() {
        boolean owned = token != null;
        token = null;
        return owned;
    }

    /** The firing's last act. */
    public void recycle() {
        if (token instanceof List<?> arrays) {
            for (Object array : arrays) {
                if (array != null) {
                    spares.give(array);
                }
            }
        } else if (token != null) {
            spares.give(token);
        }
        token = null;
    }
}
