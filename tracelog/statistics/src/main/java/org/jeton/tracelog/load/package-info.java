/** Reads a run from Jeton's traces and from those of other tools. */
@NullMarked
package org.jeton.tracelog.load;

import org.jspecify.annotations.NullMarked;
