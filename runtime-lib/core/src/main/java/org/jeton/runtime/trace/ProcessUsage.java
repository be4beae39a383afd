package org.jeton.runtime.trace;

/**
 * What has held up the ranks of one JVM, in all of a run.
 *
 * @param cores those that it may use
 * @param paused the nanoseconds of its pauses for garbage collection
 * @param queued the nanoseconds that its workers have waited for a core, added up; 0 where the system does not tell
 * @param compiling the nanoseconds of its JIT's threads; 0 where the trace does not tell
 */
public record ProcessUsage(int firstRank, int ranks, int cores, long paused, long queued, long compiling) {}
