/** The statistics of a whole run, and the diagnosis that follows from them. */
@NullMarked
package org.jeton.analysis.stats;

import org.jspecify.annotations.NullMarked;
