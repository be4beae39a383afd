/** The statistics and diagnosis of a whole run, and comparisons of several runs. */
@NullMarked
package org.jeton.tracelog.statistics;

import org.jspecify.annotations.NullMarked;
