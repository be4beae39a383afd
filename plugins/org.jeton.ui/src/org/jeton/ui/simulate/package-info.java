/** The Simulator page of a net's or a trace's editor. */
@NullMarked
package org.jeton.ui.simulate;

import org.jspecify.annotations.NullMarked;
