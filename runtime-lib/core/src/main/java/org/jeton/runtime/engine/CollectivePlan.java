package org.jeton.runtime.engine;

import java.util.ArrayList;
import java.util.List;

/**
 * The messages by which one member of a collective hears from all others, in a number of rounds that grows with the logarithm
 * of their count. Both plans combine operands in the same brackets: ((0 1) (2 3)) ((4 5) 6).
 */
final class CollectivePlan {
    /** What a member does with a peer. */
    enum Action {
        /** Sends all that it has. */
        SEND,
        /** The same, and leaves the reductions to the peer. */
        SEND_UP,
        /** Sends what the peer's subtree lacks. */
        SEND_DOWN,
        RECEIVE,
        /** The first member has heard from all, and sends the results of {@code reduce} to their roots. */
        SEND_TO_ROOTS
    }

    /** The peer is an index among the members. */
    record Move(Action action, int peer) {}

    private CollectivePlan() {}

    /** Recursive doubling, for a power of two. It takes half the rounds of the tree, but every member combines. */
    static Move[] doubling(int index, int size) {
        List<Move> moves = new ArrayList<>();
        for (int bit = 1; bit < size; bit <<= 1) {
            moves.add(new Move(Action.SEND, index ^ bit));
            moves.add(new Move(Action.RECEIVE, index ^ bit));
        }
        return moves.toArray(new Move[0]);
    }

    /** Up a binomial tree and down again. A member's subtree is as long as the lowest bit of its index. */
    static Move[] tree(int index, int size) {
        List<Move> moves = new ArrayList<>();
        int bit = 1;
        for (; (index & bit) == 0 && index + bit < size; bit <<= 1) {
            moves.add(new Move(Action.RECEIVE, index + bit));
        }
        if (index == 0) {
            moves.add(new Move(Action.SEND_TO_ROOTS, 0));
        } else {
            moves.add(new Move(Action.SEND_UP, index & (index - 1)));
            moves.add(new Move(Action.RECEIVE, index & (index - 1)));
        }
        for (bit >>= 1; bit > 0; bit >>= 1) {
            moves.add(new Move(Action.SEND_DOWN, index + bit));
        }
        return moves.toArray(new Move[0]);
    }

    static boolean isInSubtree(int member, int top) {
        return member >= top && member - top < Integer.lowestOneBit(top);
    }
}
