/**
 * A parsed net as immutable values that know where they stand in the file. Every tool beyond the parser works on
 * these, on any thread.
 */
@NullMarked
package org.jeton.language.model;

import org.jspecify.annotations.NullMarked;
