/** How a net is to be run: launch configurations, the dialogs for them and for the tools' options, and the {@code jeton} process. */
@NullMarked
package org.jeton.ui.configure;

import org.jspecify.annotations.NullMarked;
