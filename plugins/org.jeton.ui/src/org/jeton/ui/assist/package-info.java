/** Help with typing: completion, hovers, errors in fields, quick fixes, definitions and renaming. */
@NullMarked
package org.jeton.ui.assist;

import org.jspecify.annotations.NullMarked;
