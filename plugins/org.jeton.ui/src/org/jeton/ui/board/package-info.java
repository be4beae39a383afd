/**
 * A trace's Analysis page, with its exports: its diagnosis, a tree of its parts, and a board of charts that share one
 * time range and one selection.
 *
 * <p>The package {@code org.jeton.charts} draws each chart into an image on a worker thread. A view asks for one image
 * at a time, and only while it is in sight; until the image comes, it stretches the last one to the new range.
 */
@NullMarked
package org.jeton.ui.board;

import org.jspecify.annotations.NullMarked;
