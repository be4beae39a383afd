/** Charges each wait of a run to the firing that caused it, and says what a change would gain. */
@NullMarked
package org.jeton.tracelog.causes;

import org.jspecify.annotations.NullMarked;
