/**
 * Gives a net its geometry: from the layout block where that has an entry, and from ELK elsewhere.
 *
 * <p>Nodes without an entry go below the others: in layers, or in a grid of a screen's shape if they are over 2,000,
 * are densely joined, or would make a long strip. Labels without an offset are put where they cover least.
 */
@NullMarked
package org.jeton.diagram.layout;

import org.jspecify.annotations.NullMarked;
