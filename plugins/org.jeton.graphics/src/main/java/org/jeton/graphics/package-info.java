/** The marks of which nets and charts are drawn, and their painting as pixels and as SVG. It needs no display. */
@NullMarked
package org.jeton.graphics;

import org.jspecify.annotations.NullMarked;
