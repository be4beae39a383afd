/** What an inspection has found, as immutable values that are also its JSON. */
@NullMarked
package org.jeton.kernels.report;

import org.jspecify.annotations.NullMarked;
