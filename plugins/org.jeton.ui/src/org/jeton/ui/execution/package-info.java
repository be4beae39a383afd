/** The runs that the IDE has started or monitors, with their consoles and records. */
@NullMarked
package org.jeton.ui.execution;

import org.jspecify.annotations.NullMarked;
