/** What the canvas shows of a net, as immutable values: shapes, arcs and labels, each with its final geometry. */
@NullMarked
package org.jeton.diagram.model;

import org.jspecify.annotations.NullMarked;
