/** What the hosts of a run are, and how busy: processors, memory, heaps and GPUs. */
@NullMarked
package org.jeton.runtime.machine;

import org.jspecify.annotations.NullMarked;
