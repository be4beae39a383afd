/** Shows a run while it goes on: its progress, its previews and its machines. */
@NullMarked
package org.jeton.ui.monitor;

import org.jspecify.annotations.NullMarked;
