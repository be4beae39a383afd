package org.jeton.tracelog.export;

import java.util.Optional;
import java.util.Set;

/**
 * The part of a run that is exported. An empty set means all, and a name that the run lacks chooses nothing.
 *
 * @param columns of those that {@link Export#columns} lists
 * @param range what overlaps it, both ends included, is exported whole
 */
public record ExportChoice(Set<String> transitions, Set<String> places, Set<String> columns, Optional<Times> range) {
    /** Nanoseconds since the run's start. */
    public record Times(long from, long to) {}

    public static final ExportChoice ALL = new ExportChoice(Set.of(), Set.of(), Set.of(), Optional.empty());

    /** The set that chooses no transition, place or optional column. */
    public static final Set<String> NONE = Set.of("");

    public ExportChoice {
        transitions = Set.copyOf(transitions);
        places = Set.copyOf(places);
        columns = Set.copyOf(columns);
    }
}
