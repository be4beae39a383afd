/** The statistics of a whole run, and the diagnosis that follows from them. */
@NullMarked
package org.jeton.tracelog.statistics;

import org.jspecify.annotations.NullMarked;
