package org.jeton.runtime;

/** What a net's Java sees as {@code ctx}: where in the run it is. */
public interface Context {
    /** This rank, from 0 to {@code size() - 1}. */
    int rank();

    /** The number of ranks. */
    int size();

    /** How many workers each rank has, not counting its devices. */
    default int workers() {
        return 1;
    }
}
