package org.jeton.verifier.store;

/**
 * A set of states, each a vector of numbers. A vector is folded pair by pair into a tree whose inner nodes all states
 * share, so a state costs little more than its root, however wide it is. Any thread may call.
 */
public final class StateStore {
    final PairTable inner = PairTable.rootedAtZero(false);
    final PairTable roots;
    final int width;

    public StateStore(int width, int limit) {
        this.width = Math.max(2, width);
        roots = new PairTable(limit, true);
    }

    public int size() {
        return roots.size();
    }

    /** Adds a state with how it was reached. Gives its number, or {@link PairTable#ABSENT} past the limit. */
    public int add(long root, int parent, int step) {
        return roots.add(root, PairTable.pair(parent, step));
    }

    public int find(long root) {
        return roots.find(root);
    }

    /** The state from which this one was first reached. */
    public int parent(int state) {
        return PairTable.first(roots.note(state));
    }

    /** The step by which it was. */
    public int step(int state) {
        return PairTable.second(roots.note(state));
    }
}
