/** The manual and the preferences. */
@NullMarked
package org.jeton.ui.help;

import org.jspecify.annotations.NullMarked;
