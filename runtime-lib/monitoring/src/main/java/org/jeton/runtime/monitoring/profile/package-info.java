/** Samples the code of a process's ranks with Flight Recorder, and measures what holds them up. */
@NullMarked
package org.jeton.runtime.monitoring.profile;

import org.jspecify.annotations.NullMarked;
