/** What watches a real run: the trace and the port for attaching, at its hub, and their counterparts in each process. */
@NullMarked
package org.jeton.runtime.watch;

import org.jspecify.annotations.NullMarked;
