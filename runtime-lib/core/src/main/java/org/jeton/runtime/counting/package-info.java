/** What the ranks of a monitored run count and log, for the monitoring part of the runtime to pass on. */
@NullMarked
package org.jeton.runtime.counting;

import org.jspecify.annotations.NullMarked;
