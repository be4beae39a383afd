/** Runs the ranks that live in this JVM. */
@NullMarked
package org.jeton.runtime.local;

import org.jspecify.annotations.NullMarked;
