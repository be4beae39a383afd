package org.jeton.kernels.report;

/**
 * The work-items that ran one instruction sequence.
 *
 * @param finished false if they were stopped before their end
 * @param root the sequence, among the launch's nodes; -1 if it is too irregular to keep
 */
public record WorkClass(Ids items, boolean finished, int root) {}
