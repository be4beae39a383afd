/** Gives a net its geometry: from the layout block where that has an entry, and from ELK elsewhere. */
@NullMarked
package org.jeton.diagram.layout;

import org.jspecify.annotations.NullMarked;
