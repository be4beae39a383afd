/** The commands of the canvas, one record each. */
@NullMarked
package org.jeton.diagram.change;

import org.jspecify.annotations.NullMarked;
