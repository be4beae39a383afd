/** Stepping a simulation, a replay or a real run, and inspecting kernels. */
@NullMarked
package org.jeton.cli.debug;

import org.jspecify.annotations.NullMarked;
