/** Immutable images of tokens of any class, which compare by content and from which fresh copies are made. */
@NullMarked
package org.jeton.verifier.token;

import org.jspecify.annotations.NullMarked;
