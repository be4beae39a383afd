/** What an editor offers while a net is typed: completion, hovers, definitions, renaming and quick fixes. It knows no editor. */
@NullMarked
package org.jeton.assist;

import org.jspecify.annotations.NullMarked;
