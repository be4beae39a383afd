/** The Simulator page of a net's editor. */
@NullMarked
package org.jeton.ui.simulate;

import org.jspecify.annotations.NullMarked;
