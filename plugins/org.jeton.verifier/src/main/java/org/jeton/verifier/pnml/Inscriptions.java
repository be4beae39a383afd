package org.jeton.verifier.pnml;

import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;

/** Spells what a net's places hold and what its arcs and guards say. */
interface Inscriptions {
    /** Up to this weight, an input is a line for each token. */
    int MOST_REPEATED = 5;

    /** The net's documentation. */
    String summary();

    String type(PetriNet.Node place);

    /** What follows a place's type: its order and its initial tokens. */
    String content(PetriNet.Node place);

    /** A transition's lines, with their semicolons. {@code places} is given each place that they need beside the net's own. */
    List<String> lines(PetriNet.Node transition, List<PetriNet.Arc> arcs, Consumer<String> places);

    /** The members of the {@code java} block that all this has needed so far. */
    Collection<String> declarations();
}
