/** The control protocol, by which a tool steps a net that runs in another process: a simulation, or a real run. */
@NullMarked
package org.jeton.runtime.control;

import org.jspecify.annotations.NullMarked;
