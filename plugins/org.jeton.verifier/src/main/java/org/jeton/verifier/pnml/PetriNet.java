package org.jeton.verifier.pnml;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A net as a PNML file has it. Places and transitions are known by their ids, which are unique.
 *
 * @param pages the net itself is the first, and each comes after the one that holds it
 * @param colours null for a place/transition net
 */
record PetriNet(
        String name,
        List<Page> pages,
        List<Node> places,
        List<Node> transitions,
        List<Arc> arcs,
        @Nullable Colours colours) {
    /** A position on a page. */
    record Point(double x, double y) {}

    /**
     * A page or a subprocess.
     *
     * @param position where it is drawn on the page that holds it
     * @param positions by id, where it draws its own nodes, and the places that it refers to
     */
    record Page(String name, int parent, @Nullable Point position, Map<String, Point> positions) {}

    /**
     * A place or a transition.
     *
     * @param name its id if it has none
     * @param capacity 0 for no limit
     */
    record Node(String id, String name, int page, int tokens, int capacity, int priority) {}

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

    /** {@code tokens} is its inscription in a symmetric net, and else empty. */
    record Arc(Kind kind, Node place, Node transition, int weight, List<Term.Summand> tokens, List<Point> bends) {}

    /** What the nodes of a symmetric net say, by their ids. */
    record Colours(Map<String, Sort> sorts, Map<String, List<Term.Summand>> markings, Map<String, Term> guards) {}
}
