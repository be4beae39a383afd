/**
 * The control protocol, by which a tool steps a net that runs in another process: a simulation, or a real run.
 *
 * <p>Calls of an interface are decoded by their declared types. Steps go in batches, with the token counts to check.
 */
@NullMarked
package org.jeton.runtime.control;

import org.jspecify.annotations.NullMarked;
