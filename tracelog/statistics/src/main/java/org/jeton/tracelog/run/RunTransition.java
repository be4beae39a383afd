package org.jeton.tracelog.run;

import java.util.List;

/**
 * A transition, or another tool's kind of task.
 *
 * @param timed if not, each of its firings lasts no time, at the last time that its rank had recorded
 * @param inputs the places that it takes from or reads, each once
 */
public record RunTransition(String name, boolean timed, List<Integer> inputs) {}
