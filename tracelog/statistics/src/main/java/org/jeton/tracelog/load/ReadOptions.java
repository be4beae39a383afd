package org.jeton.tracelog.load;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/**
 * How to read another tool's trace.
 *
 * @param skipped kinds of task to leave out; time then counts from the first task of another kind
 * @param unit the nanoseconds in one unit of the trace's times
 * @param states the Paje state type that holds the tasks
 */
public record ReadOptions(Set<String> skipped, OptionalLong unit, Optional<String> states) {
    public static final ReadOptions DEFAULT = new ReadOptions(Set.of(), OptionalLong.empty(), Optional.empty());

    public ReadOptions {
        skipped = Set.copyOf(skipped);
    }
}
