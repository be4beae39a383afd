/** Records a run. The format is described in {@code docs/formats.md}. */
@NullMarked
package org.jeton.runtime.trace;

import org.jspecify.annotations.NullMarked;
