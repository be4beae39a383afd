/** Checks and compiles a net's file, and keeps or packages the result. */
@NullMarked
package org.jeton.generator;

import org.jspecify.annotations.NullMarked;
