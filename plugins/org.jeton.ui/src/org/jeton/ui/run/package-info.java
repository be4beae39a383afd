/** Starts a run of the net in front. */
@NullMarked
package org.jeton.ui.run;

import org.jspecify.annotations.NullMarked;
