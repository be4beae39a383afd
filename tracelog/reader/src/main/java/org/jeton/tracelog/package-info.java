/**
 * Reads a trace, starting from {@link org.jeton.tracelog.Trace}. The format, the order of steps and the index are
 * described in {@code docs/formats.md}.
 */
@NullMarked
package org.jeton.tracelog;

import org.jspecify.annotations.NullMarked;
