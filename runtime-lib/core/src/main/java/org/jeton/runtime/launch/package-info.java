/** Starts a program on a back end, relays its output, and turns its end into an exit code. */
@NullMarked
package org.jeton.runtime.launch;

import org.jspecify.annotations.NullMarked;
