/** Exploration: the parts of a run, views of them, and boards of views. All go by names, so they fit any trace. */
@NullMarked
package org.jeton.analysis.board;

import org.jspecify.annotations.NullMarked;
