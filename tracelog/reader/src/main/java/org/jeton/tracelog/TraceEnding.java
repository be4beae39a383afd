package org.jeton.tracelog;

import java.util.OptionalInt;

/**
 * How a trace ends.
 *
 * @param cut whether steps of the run may be missing
 * @param why a sentence for users; empty unless it is cut
 * @param exitCode the run's, if the trace goes that far
 * @param report what the run printed about its end, such as a deadlock or an exception; may be empty
 */
public record TraceEnding(boolean cut, String why, OptionalInt exitCode, String report) {}
