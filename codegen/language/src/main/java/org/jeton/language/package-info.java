/** The entry points of the net language: parsing with checks and formatting. */
@NullMarked
package org.jeton.language;

import org.jspecify.annotations.NullMarked;
