package org.jeton.tracelog.run;

/** A place, with its tokens on all ranks together: those that came, initial ones included, and the most and the mean at a time. */
public record RunPlace(String name, long arrived, long taken, long most, double mean) {}
