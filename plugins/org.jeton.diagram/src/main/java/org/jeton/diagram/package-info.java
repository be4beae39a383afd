/** Reads a net's text as a diagram. Nothing here or below needs a display, and any thread may call it. */
@NullMarked
package org.jeton.diagram;

import org.jspecify.annotations.NullMarked;
