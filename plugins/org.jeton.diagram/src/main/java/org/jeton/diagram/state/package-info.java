/** A net's state on its diagram: tokens, firings and packets as marks, and what can be done with each. */
@NullMarked
package org.jeton.diagram.state;

import org.jspecify.annotations.NullMarked;
