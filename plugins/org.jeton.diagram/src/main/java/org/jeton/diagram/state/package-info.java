/** A running net on its diagram: the tokens, firings and packets of a state with the steps they allow, or a monitored run's activity. */
@NullMarked
package org.jeton.diagram.state;

import org.jspecify.annotations.NullMarked;
