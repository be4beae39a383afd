package org.jeton.verifier.step;

/**
 * Something that the net has been seen to do. Java decides where tokens go, so the text cannot tell; the reduction assumes
 * that the net does nothing else, and the search starts again if it does.
 */
public sealed interface ObservedBehaviour {
    /** A transition on a rank adds to a place on the same or another rank. */
    record Emits(int rank, int transition, int target, int place) implements ObservedBehaviour {}

    /** A transition on a rank quits. */
    record Quits(int rank, int transition) implements ObservedBehaviour {}

    /** A place on a rank gets tokens that differ, so that their order matters. */
    record Mixes(int rank, int place) implements ObservedBehaviour {}

    /** Starting a collective fails because of what other ranks have started. */
    record Clashes() implements ObservedBehaviour {}
}
