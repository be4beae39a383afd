/** Verifying a net: the {@code jeton verify} process, and the page that shows its verdict. */
@NullMarked
package org.jeton.ui.verify;

import org.jspecify.annotations.NullMarked;
