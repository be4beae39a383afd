/** Follows a live run: its counts, its tasks, its machines and its line of progress. */
@NullMarked
package org.jeton.viewer;

import org.jspecify.annotations.NullMarked;
