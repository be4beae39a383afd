/** The editors of a trace and of a run that is attached to, whose nets cannot be changed. */
@NullMarked
package org.jeton.ui.replay;

import org.jspecify.annotations.NullMarked;
