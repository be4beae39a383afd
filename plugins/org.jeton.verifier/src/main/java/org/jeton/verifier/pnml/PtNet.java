package org.jeton.verifier.pnml;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place/transition net. Places and transitions are known by their ids, which are unique. */
record PtNet(String name, List<Node> places, List<Node> transitions, List<Arc> arcs) {
    /** A position on a page. */
    record Point(double x, double y) {}

    /**
     * A place or a transition.
     *
     * @param name its id if it has none
     * @param capacity 0 for no limit
     */
    record Node(String id, String name, int page, @Nullable Point position, int tokens, int capacity, int priority) {}

    /** What an arc does to its place. */
    enum Kind {
        TAKE,
        GIVE,
        /** The place must have at least the weight. */
        READ,
        /** It must have less. */
        INHIBIT,
        /** It is emptied, before anything is given. */
        RESET
    }

    record Arc(Kind kind, Node place, Node transition, int weight, List<Point> bends) {}
}
