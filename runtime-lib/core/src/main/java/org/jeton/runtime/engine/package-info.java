/**
 * Runs one rank: its workers and their agenda, and above the transport the collectives, flow control, detection of
 * rest and the end of the run.
 *
 * <ul>
 *   <li>{@code Worker.step} never waits, which is how the {@code sequential} back end drives all ranks from one
 *       thread. A prediction drives the same {@code Rank}, and is also its transport.
 *   <li>A rank's only worker calls {@code fireAtOnce}, in which the JIT compiles a transition's match, body and
 *       outputs as one piece.
 *   <li>The {@code Agenda} orders up to 15 transitions in one {@code long}, and more in a heap.
 *   <li>Collectives use recursive doubling or a binomial tree. Packets carry the epochs of the groups that their ends
 *       share, which holds early ones back.
 *   <li>For flow control, a place's tokens are weighed by a sample whenever it has doubled, so a firing pays nothing
 *       for it.
 *   <li>A device is a worker with a command queue. The agenda passes over what a worker cannot run, and every change
 *       wakes all workers.
 * </ul>
 */
@NullMarked
package org.jeton.runtime.engine;

import org.jspecify.annotations.NullMarked;
