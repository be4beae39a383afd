/** Points, boxes and polylines, in whole canvas pixels at 100% zoom. The y axis points down. */
@NullMarked
package org.jeton.graphics.geometry;

import org.jspecify.annotations.NullMarked;
