/** What a run tells of itself while it goes on, and the bounded buffers that keep its viewers from holding it up. */
@NullMarked
package org.jeton.runtime.monitor;

import org.jspecify.annotations.NullMarked;
