/** The form beside the canvas, which edits the selected element. */
@NullMarked
package org.jeton.ui.inspector;

import org.jspecify.annotations.NullMarked;
