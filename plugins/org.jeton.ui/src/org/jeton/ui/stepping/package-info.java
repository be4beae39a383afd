/** Shows a player: the state on the canvas, the controls that move it, and the panels beside it. */
@NullMarked
package org.jeton.ui.stepping;

import org.jspecify.annotations.NullMarked;
