package org.jeton.tracelog.run;

/** The way of some dependencies: from a transition through a place to a transition. A trace without places has -1 there. */
public record Route(int from, int place, int to) {}
