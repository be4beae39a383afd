/** What a net and a run look like from outside: immutable values that the simulator, a trace and the canvas share. */
@NullMarked
package org.jeton.runtime.state;

import org.jspecify.annotations.NullMarked;
