/** Cuts a file into phrases of tokens, keeping embedded Java whole. The grammar and the formatter start from these. */
@NullMarked
package org.jeton.language.syntax;

import org.jspecify.annotations.NullMarked;
