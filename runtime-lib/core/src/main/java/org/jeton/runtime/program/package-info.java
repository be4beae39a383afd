/** A compiled net as the launcher sees it: its description, its class, and the way back from its stack frames to the net's file. */
@NullMarked
package org.jeton.runtime.program;

import org.jspecify.annotations.NullMarked;
