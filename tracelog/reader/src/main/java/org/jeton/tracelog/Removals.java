package org.jeton.tracelog;

import java.util.ArrayList;
import java.util.List;

/** The step that took each token of an indexed place, under a tree of maxima that skips the tokens that have gone. */
final class Removals {
    private static final long NEVER = Long.MAX_VALUE;
    private static final int FAN_BITS = 5;
    private static final int FAN = 1 << FAN_BITS;

    private final LongStore store;
    private final LongList steps;
    private final List<LongList> levels = new ArrayList<>();

    Removals(LongStore store) {
        this.store = store;
        steps = new LongList(store);
        levels.add(steps);
    }

    void arrive() {
        steps.add(NEVER);
    }

    /** Tells whether the token was still there. */
    boolean remove(long token, long step) {
        if (steps.get(token) != NEVER) {
            return false;
        }
        steps.set(token, step);
        return true;
    }

    /** Builds the tree, after the last step. */
    void seal() {
        for (LongList below = steps; below.size() > FAN; below = levels.getLast()) {
            LongList maxima = new LongList(store);
            for (long from = 0; from < below.size(); from += FAN) {
                long latest = 0;
                for (long i = from; i < Math.min(from + FAN, below.size()); i++) {
                    latest = Math.max(latest, below.get(i));
                }
                maxima.add(latest);
            }
            levels.add(maxima);
        }
    }

    /** The first token from this one on that no step up to the given one has taken; there must be one. */
    long firstKept(long token, long step) {
        int level = 0;
        long at = token;
        while (true) {
            if (levels.get(level).get(at) > step) {
                if (level == 0) {
                    return at;
                }
                level--;
                at <<= FAN_BITS;
            } else if (++at % FAN == 0 && level + 1 < levels.size()) {
                level++;
                at >>>= FAN_BITS;
            }
        }
    }
}
