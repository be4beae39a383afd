/** The queues of tokens, and the indexes and memos that keep matching from rescanning them. A rank's lock guards them all. */
@NullMarked
package org.jeton.runtime.place;

import org.jspecify.annotations.NullMarked;
