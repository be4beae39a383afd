/** Samples the load of a host's processors and GPUs. */
@NullMarked
package org.jeton.runtime.monitoring.machine;

import org.jspecify.annotations.NullMarked;
