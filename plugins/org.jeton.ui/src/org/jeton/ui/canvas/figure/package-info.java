/** Paints the notation's marks with Draw2d. */
@NullMarked
package org.jeton.ui.canvas.figure;

import org.jspecify.annotations.NullMarked;
