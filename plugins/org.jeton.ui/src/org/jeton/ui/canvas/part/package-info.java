/** GEF's edit parts. Each has an element's id as its model, and looks the rest up in the scene. */
@NullMarked
package org.jeton.ui.canvas.part;

import org.jspecify.annotations.NullMarked;
