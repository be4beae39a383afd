/** Turns tokens into bytes and back. */
@NullMarked
package org.jeton.runtime.codec;

import org.jspecify.annotations.NullMarked;
