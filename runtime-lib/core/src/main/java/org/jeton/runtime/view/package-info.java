/** The viewer's side of monitoring: a run as its news tell it, and the process that paints its previews. */
@NullMarked
package org.jeton.runtime.view;

import org.jspecify.annotations.NullMarked;
