/** Runs one rank: its workers and their agenda, and above the transport the collectives, flow control, detection of rest and the end of the run. */
@NullMarked
package org.jeton.runtime.engine;

import org.jspecify.annotations.NullMarked;
