package org.jeton.runtime.net;

import org.jeton.runtime.Context;

/** A rank's position in its run. */
public record RankContext(int rank, int size, int workers) implements Context {}
