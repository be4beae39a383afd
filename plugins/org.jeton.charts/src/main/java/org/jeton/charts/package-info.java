/** Draws views of a traced run, a live run and a sweep as marks, with no toolkit. */
@NullMarked
package org.jeton.charts;

import org.jspecify.annotations.NullMarked;
