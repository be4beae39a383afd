/** Follows a live run: its counts, its tasks and its line of progress. */
@NullMarked
package org.jeton.viewer;

import org.jspecify.annotations.NullMarked;
