/** A trace's Analysis page, with its exports: its diagnosis, a tree of its parts, and a board of charts that share one time range and one selection. */
@NullMarked
package org.jeton.ui.board;

import org.jspecify.annotations.NullMarked;
