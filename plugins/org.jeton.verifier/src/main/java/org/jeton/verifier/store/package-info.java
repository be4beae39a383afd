/** Gives equal things one number, so that a state is a few bytes and equal states are found by comparing numbers. */
@NullMarked
package org.jeton.verifier.store;

import org.jspecify.annotations.NullMarked;
