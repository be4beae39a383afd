/** Paints drawings: as pixels, and as SVG. */
@NullMarked
package org.jeton.analysis.render;

import org.jspecify.annotations.NullMarked;
