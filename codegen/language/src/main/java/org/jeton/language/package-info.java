/** The entry points of the net language: parsing with checks, formatting, and scanning embedded Java. */
@NullMarked
package org.jeton.language;

import org.jspecify.annotations.NullMarked;
