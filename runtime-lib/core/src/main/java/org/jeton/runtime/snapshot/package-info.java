/** Writes objects with all that they refer to, and makes them again in another JVM. Unlike a packet, it keeps what is shared. */
@NullMarked
package org.jeton.runtime.snapshot;

import org.jspecify.annotations.NullMarked;
