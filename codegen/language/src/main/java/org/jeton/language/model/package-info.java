/**
 * A parsed net as immutable values that know where they stand in the file. The editors and the resolver
 * work on these, on any thread.
 */
@NullMarked
package org.jeton.language.model;

import org.jspecify.annotations.NullMarked;
