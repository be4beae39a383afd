package org.jeton.tracelog;

/**
 * The best comparison of a rank's clock with the one where the trace was written.
 *
 * @param offsetNanos what is added to the rank's times; 0 if the two cannot be told apart
 * @param errorNanos the most by which that is wrong; 0 if the rank ran in the writing process
 */
public record Clock(int rank, String host, long offsetNanos, long errorNanos) {}
