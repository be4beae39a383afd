/**
 * A run as analyses see it: workers, firings, dependencies and packets, in columns outside the heap.
 *
 * <p>The columns are direct buffers, which the IDE's quick JIT handles well; all but the first 32 MiB are mapped from
 * a file. Firings are in the order of their starts, so every pass runs forward once.
 */
@NullMarked
package org.jeton.tracelog.run;

import org.jspecify.annotations.NullMarked;
