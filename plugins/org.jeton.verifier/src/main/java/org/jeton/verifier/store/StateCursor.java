package org.jeton.verifier.store;

/** One thread's unfolded state. Moving to a similar state, or folding one, touches only what differs. */
public final class StateCursor {
    private static final int RECENT = 1 << 13;

    private final StateStore store;
    private final int width;

    /** A heap whose root is at 1, and whose leaves are the vector. */
    private final int[] tree;

    private final Watcher watcher;

    private final long[] recentPairs = new long[RECENT];
    private final int[] recentNumbers = new int[RECENT];

    /** The changed nodes while folding, each above its new value, in descending order. */
    private long[] pending = new long[64];

    /** Learns of every value that a component takes. */
    public interface Watcher {
        void changed(int component, int value);
    }

    /** Starts at the vector of zeros. */
    public StateCursor(StateStore store) {
        this(store, (_, _) -> {});
    }

    public StateCursor(StateStore store, Watcher watcher) {
        this.store = store;
        this.watcher = watcher;
        width = store.width;
        tree = new int[2 * width];
    }

    public int get(int component) {
        return tree[width + component];
    }

    public void moveTo(int state) {
        unfold(1, store.roots.get(state));
    }

    private void unfold(int node, long pair) {
        load(2 * node, PairTable.first(pair));
        load(2 * node + 1, PairTable.second(pair));
    }

    private void load(int node, int value) {
        if (tree[node] != value) {
            tree[node] = value;
            if (node < width) {
                unfold(node, store.inner.get(value));
            } else {
                watcher.changed(node - width, value);
            }
        }
    }

    /** The root of this state after some changes, each a pair of a component and its value. No two are of one component. */
    public long fold(long[] changes, int from, int to) {
        int end = sort(changes, from, to);
        int next = 0;
        while (next < end) {
            int node = PairTable.first(pending[next]);
            int value = PairTable.second(pending[next++]);
            long pair;
            if (node % 2 == 0) {
                pair = PairTable.pair(value, tree[node + 1]);
            } else if (next < end && PairTable.first(pending[next]) == node - 1) {
                pair = PairTable.pair(PairTable.second(pending[next++]), value);
            } else {
                pair = PairTable.pair(tree[node - 1], value);
            }
            if (node < 4) {
                return pair;
            }
            // Parents come in descending order too, and after all leaves.
            pending[end++] = PairTable.pair(node / 2, number(pair));
        }
        return PairTable.pair(tree[2], tree[3]);
    }

    private int sort(long[] changes, int from, int to) {
        int count = to - from;
        if (pending.length < count * Integer.SIZE) {
            pending = new long[count * Integer.SIZE];
        }
        for (int i = 0; i < count; i++) {
            long change = changes[from + i] + PairTable.pair(width, 0);
            int at = i;
            for (; at > 0 && pending[at - 1] < change; at--) {
                pending[at] = pending[at - 1];
            }
            pending[at] = change;
        }
        return count;
    }

    private int number(long pair) {
        int at = (int) ((pair * 0x9E3779B97F4A7C15L) >>> 51);
        if (recentPairs[at] != pair) {
            recentNumbers[at] = store.inner.number(PairTable.first(pair), PairTable.second(pair), 0);
            recentPairs[at] = pair;
        }
        return recentNumbers[at];
    }
}
