/**
 * The folder of a run's checkpoints: when they are written, and which one a run goes on from.
 *
 * <p>A checkpoint is a folder with a {@code manifest} and a file {@code rank-N} for each rank. Numbers are
 * little-endian, and each file ends in the CRC-32C of its other bytes. The manifest has the version and the fields of
 * {@code Manifest}. A rank's file starts with the manifest's random number and its rank. Then come, as
 * {@code RankSnapshot} writes them, its fields, places, unfinished firings and collective. Each value starts with the
 * number of its {@code Form}.
 */
@NullMarked
package org.jeton.runtime.checkpoint;

import org.jspecify.annotations.NullMarked;
