/** A run as analyses see it: workers, firings, dependencies and packets, in columns outside the heap. */
@NullMarked
package org.jeton.tracelog.run;

import org.jspecify.annotations.NullMarked;
