/** The public way into a trace's analysis. With the package {@code board} it is the API; the other packages are internal. */
@NullMarked
package org.jeton.analysis;

import org.jspecify.annotations.NullMarked;
