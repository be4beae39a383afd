package org.jeton.verifier.step;

import org.jeton.runtime.BadInputException;

/** Where each part of a state is in its vector. A rank's parts are neighbours, and what a net cannot use takes no room. */
public final class StateLayout {
    private static final int MOST = 1 << 20;

    private final int places;
    private final int running;
    private final int meeting;
    private final int channels;
    private final int perRank;
    private final int quit;
    private final int count;
    private final boolean followsEnding;

    StateLayout(NetStructure net, int ranks, boolean overlaps) {
        places = net.places().size();
        running = places;
        meeting = running + (overlaps ? 1 : 0);
        channels = meeting + (net.transitions().stream().anyMatch(NetStructure.Transition::collective) ? 1 : 0);
        perRank = channels + ranks - 1;
        quit = perRank * ranks;
        boolean quits = net.transitions().stream().anyMatch(NetStructure.Transition::quits);
        followsEnding = quits && ranks > 1 && net.invariants().stream().anyMatch(NetStructure.Invariant::isFinal);
        count = quit + (followsEnding ? ranks : quits ? 1 : 0);
        if (count > MOST) {
            throw new BadInputException(
                    "a state would have " + count + " queues, and verify takes at most " + MOST + "; use fewer ranks");
        }
    }

    public int count() {
        return count;
    }

    /** A queue of tokens. */
    public int place(int rank, int place) {
        return rank * perRank + place;
    }

    /** The place of a component, or -1 if it is something else. */
    public int placeAt(int component) {
        return component < quit && component % perRank < places ? component % perRank : -1;
    }

    /** The rank that a place's or a channel's tokens are on, or are going to. */
    public int rankAt(int component) {
        return component / perRank;
    }

    /** The sender of a component that is a channel; else -1. */
    public int sourceAt(int component) {
        int index = component % perRank - channels;
        return component >= quit || index < 0 ? -1 : index < rankAt(component) ? index : index + 1;
    }

    /** A sorted queue of the firings that are running, but for a collective. */
    int running(int rank) {
        return rank * perRank + running;
    }

    boolean hasMeetings() {
        return channels > meeting;
    }

    /** The collective firing under way, or 0. */
    int meeting(int rank) {
        return rank * perRank + meeting;
    }

    /** A queue of packets. */
    public int channel(int source, int target) {
        return target * perRank + channels + (source < target ? source : source - 1);
    }

    /**
     * Whether the search goes on after a quit, with what the other ranks still do. Only a final invariant can tell: each of
     * those steps could have come before the quit as well.
     */
    public boolean followsEnding() {
        return followsEnding;
    }

    /** How many components tell of a quit. */
    int quitFlags() {
        return count - quit;
    }

    /** 1 once a rank has quit; unless the search follows the ending, once any has. */
    int quit(int rank) {
        return followsEnding ? quit + rank : quit;
    }
}
