/** Runs each rank in a JVM of its own, on MPJ Express or MPI. */
@NullMarked
package org.jeton.runtime.cluster;

import org.jspecify.annotations.NullMarked;
