/** Opens any file in the editor that suits it. */
@NullMarked
package org.jeton.ui.open;

import org.jspecify.annotations.NullMarked;
