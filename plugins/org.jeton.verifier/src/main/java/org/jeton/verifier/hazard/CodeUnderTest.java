package org.jeton.verifier.hazard;

/**
 * Some of the net's Java that the search runs.
 *
 * @param rank -1 if it is not one rank's
 * @param what such as "transition add"
 * @param name the transition, place or invariant that has the code; empty for all initial tokens
 * @param step the start that runs it, or -1
 */
public record CodeUnderTest(int rank, String what, String name, int step) {}
