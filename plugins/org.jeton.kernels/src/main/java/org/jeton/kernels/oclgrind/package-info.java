/**
 * Compiles Jeton's plug-in for Oclgrind, whose C++ is among this package's resources, and talks to its process.
 *
 * <p>The plug-in is a process of its own, linked with Oclgrind's library. It gets a launch after the uploads and
 * before the kernel, and asks for buffers in pages of 16 KiB, as it touches them.
 *
 * <ul>
 *   <li>{@code code.cpp} reads the code unoptimised, with scalars in registers, and cuts it into segments that end at
 *       an access, a call or a jump.
 *   <li>{@code group.h} steps the work-items in lock step. Each warp has a stack of paths, which join at
 *       post-dominators.
 *   <li>{@code cycle.h} and {@code inspection.h} prove a deadlock by snapshots at doubling distances, compared in the
 *       slice that steers the code run since.
 *   <li>{@code races.h} keeps, for each word and instruction, a few accesses with their group, barrier count and
 *       locks.
 *   <li>{@code folding.h} folds a work-item's instructions into a tree along the natural loops, with equal nodes
 *       shared. Work-items that ran the same instructions share one tree, and form one class.
 * </ul>
 */
@NullMarked
package org.jeton.kernels.oclgrind;

import org.jspecify.annotations.NullMarked;
