/** The {@code jeton} command. */
@NullMarked
package org.jeton.cli;

import org.jspecify.annotations.NullMarked;
