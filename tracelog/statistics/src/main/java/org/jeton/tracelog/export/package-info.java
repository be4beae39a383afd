/** Writes a run for other tools: tables for R, Paje and Perfetto. */
@NullMarked
package org.jeton.tracelog.export;

import org.jspecify.annotations.NullMarked;
