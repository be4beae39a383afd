/** What can be edited about each element, as data from which any toolkit can build a form. */
@NullMarked
package org.jeton.diagram.sheet;

import org.jspecify.annotations.NullMarked;
