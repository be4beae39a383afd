package org.jeton.runtime.engine;

/**
 * What there is to say of a run's end.
 *
 * @param isFinding whether it is a deadlock or a broken invariant, and not only a warning
 */
public record EndReport(boolean isFinding, String report) {}
