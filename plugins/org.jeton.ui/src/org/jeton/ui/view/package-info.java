/** The views beside the editor, which follow whichever net is in front. */
@NullMarked
package org.jeton.ui.view;

import org.jspecify.annotations.NullMarked;
