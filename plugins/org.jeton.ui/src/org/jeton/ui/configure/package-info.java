/** How a net is to be run: launch configurations, their dialogs, and the command that they make. */
@NullMarked
package org.jeton.ui.configure;

import org.jspecify.annotations.NullMarked;
