package org.jeton.tracelog;

/**
 * Hears what a step does to tokens, in the order of its lines. It gets what {@link StepDetails} holds, but for the labels,
 * and allocates nothing. Places and tokens are numbered as there.
 */
public interface TokenMoves {
    /** A start took, or only read, tokens with consecutive numbers. */
    void picked(int place, long first, int count, boolean reads);

    /** Tokens came to the step's rank, by a finish or a receive. */
    void arrived(int place, long first, long count);

    /** A finish sent a packet. */
    void sent(int place, int target, int tokens, long bytes);
}
