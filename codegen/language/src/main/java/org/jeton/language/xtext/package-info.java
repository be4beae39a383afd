/** Runs the Xtext grammar, words its errors, and turns its tree into the model. */
@NullMarked
package org.jeton.language.xtext;

import org.jspecify.annotations.NullMarked;
