/** Puts the user's Java into generated text, and remembers where each piece came from. */
@NullMarked
package org.jeton.generator.text;

import org.jspecify.annotations.NullMarked;
