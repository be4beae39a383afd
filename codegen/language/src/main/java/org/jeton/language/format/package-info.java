/** Lays a net's text out in the one standard way. */
@NullMarked
package org.jeton.language.format;

import org.jspecify.annotations.NullMarked;
