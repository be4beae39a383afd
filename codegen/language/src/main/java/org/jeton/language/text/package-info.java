/** Plain text, before anything is known of a net: its Java tokens, and names that are nearly alike. */
@NullMarked
package org.jeton.language.text;

import org.jspecify.annotations.NullMarked;
