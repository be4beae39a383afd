/** What edit parts, policies and tools share: the diagram on show, and the way to change it. */
@NullMarked
package org.jeton.ui.canvas.scene;

import org.jspecify.annotations.NullMarked;
