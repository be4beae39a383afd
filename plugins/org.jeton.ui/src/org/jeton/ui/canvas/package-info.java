/** The GEF canvases: one that turns gestures into changes, and one that shows a running net. Neither holds a model of its own. */
@NullMarked
package org.jeton.ui.canvas;

import org.jspecify.annotations.NullMarked;
