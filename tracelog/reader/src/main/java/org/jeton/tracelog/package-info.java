/**
 * Reads a trace, starting from {@link org.jeton.tracelog.Trace}. The package {@code org.jeton.runtime.trace} describes
 * the format.
 *
 * <h2>The order of steps</h2>
 *
 * <p>A receive is caused by the finish that sent its packet, and the finish of a rank's n-th collective in a group by
 * the n-th such start of every member. Next comes the step of the earliest time, then of the lowest rank, whose causes
 * have all come. An untimed step has the time of the rank's record before it, and no step is given an earlier time
 * than the one before it. The earliest quit comes last; any other is left out, so its firing stays running. Times
 * count from the earliest initial record. A step whose cause is missing is left out with the rest of its rank, and a
 * record that no run can have written ends the trace there.
 *
 * <h2>Clocks</h2>
 *
 * <p>A reader ignores a rank's clock blocks whose error is over four times its least, and takes an offset within its
 * error as 0. It interpolates linearly between the others. Before the first and after the last, their mean drift goes
 * on for at most the time between those two.
 *
 * <h2>The index</h2>
 *
 * <p>The index is no part of the format. {@code Trace.open} checks every block, and then builds it in one pass over
 * the steps. Its first 4 MiB are on the heap. The rest is mapped from a file in {@code java.io.tmpdir} that has no
 * name, so it goes with the process.
 *
 * <ul>
 *   <li><b>Checkpoints.</b> Every rank's position, place counts and running firings, and the packets under way. One
 *       comes every 32,768 steps: sooner if records are long, later if the state is large. A jump to a step or a time
 *       reads on from the one before.
 *   <li><b>Started transitions.</b> A bit for each transition between two checkpoints. The search for a next or
 *       previous start skips the intervals without one.
 *   <li><b>Tokens.</b> For each token of a traced place, where its label is in the trace: 8 bytes. If the place is
 *       indexed, also the step that took it, under a tree of maxima: 8 more. A queue's first tokens are found without
 *       passing those that have left.
 * </ul>
 *
 * <p>A trace does not hold the values of {@code order(…)}, so a state that comes from it alone lists tokens in the
 * order of their arrival.
 */
@NullMarked
package org.jeton.tracelog;

import org.jspecify.annotations.NullMarked;
