/** The notation, as plain marks that the canvas, SVG and PNG all paint alike. */
@NullMarked
package org.jeton.diagram.picture;

import org.jspecify.annotations.NullMarked;
