/** Turns a canvas command into the smallest edit of the text that carries it out, and checks that the result parses. */
@NullMarked
package org.jeton.diagram.edit;

import org.jspecify.annotations.NullMarked;
