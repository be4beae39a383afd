/** The compiled grammar, and the keywords that it has. */
@NullMarked
package org.jeton.language.grammar;

import org.jspecify.annotations.NullMarked;
