/** Draws a view of a run as marks, with no toolkit. */
@NullMarked
package org.jeton.charts;

import org.jspecify.annotations.NullMarked;
