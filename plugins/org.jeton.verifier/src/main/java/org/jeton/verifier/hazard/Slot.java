package org.jeton.verifier.hazard;

/** A token by its number, in a place on any rank. */
public record Slot(int place, int token) {}
