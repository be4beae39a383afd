/** Runs the Xtext grammar, words its errors, turns its tree into the model, and sets the language up for Xtext's tools. */
@NullMarked
package org.jeton.language.xtext;

import org.jspecify.annotations.NullMarked;
