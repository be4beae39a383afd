/** The options of a run, as typed values. */
@NullMarked
package org.jeton.runtime.options;

import org.jspecify.annotations.NullMarked;
