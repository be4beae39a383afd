/** Shows a net's previews, in the simulator and in the monitor. */
@NullMarked
package org.jeton.ui.preview;

import org.jspecify.annotations.NullMarked;
