/** How edit parts answer GEF's requests, and the handles that they show when selected. */
@NullMarked
package org.jeton.ui.canvas.policy;

import org.jspecify.annotations.NullMarked;
