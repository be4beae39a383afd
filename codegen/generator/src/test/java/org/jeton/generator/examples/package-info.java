/** Tries the examples beyond their one expected result: other numbers of ranks, edge cases, and bad input. */
@NullMarked
package org.jeton.generator.examples;

import org.jspecify.annotations.NullMarked;
