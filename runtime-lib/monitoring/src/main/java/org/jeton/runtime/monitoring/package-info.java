/** The hub of a traced or monitored run, which writes the trace and serves viewers, and its counterpart in each process. */
@NullMarked
package org.jeton.runtime.monitoring;

import org.jspecify.annotations.NullMarked;
