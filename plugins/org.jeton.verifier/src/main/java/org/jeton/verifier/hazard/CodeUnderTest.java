package org.jeton.verifier.hazard;

/**
 * Some of the net's Java that the search runs.
 *
 * @param rank -1 if it is not one rank's
 * @param kind such as "transition"
 * @param name the transition, place or invariant that has the code; empty for all initial tokens
 * @param step the start that runs it, or -1
 */
public record CodeUnderTest(int rank, String kind, String name, int step) {
    static final CodeUnderTest STATIC_INITIALISER = new CodeUnderTest(-1, "a static initialiser", "");

    public CodeUnderTest(int rank, String kind, String name) {
        this(rank, kind, name, -1);
    }

    /** Such as "transition add". */
    String what() {
        return name.isEmpty() ? kind : kind + " " + name;
    }

    @Override
    public String toString() {
        return rank < 0 ? what() : "rank " + rank + ", " + what();
    }
}
