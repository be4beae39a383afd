/**
 * Moves bytes between ranks, and nothing more.
 *
 * <p>The transports are memory, MPJ Express and MPI; the last two are loaded at run time. MPI ranks of one host use a
 * {@code SharedRing}, and MPI when that is full.
 */
@NullMarked
package org.jeton.runtime.transport;

import org.jspecify.annotations.NullMarked;
