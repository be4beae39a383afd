/** Mouse gestures: the palette's tools, and the trackers of handles. */
@NullMarked
package org.jeton.ui.canvas.tool;

import org.jspecify.annotations.NullMarked;
