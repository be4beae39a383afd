/** Finds Jeton's own jars and other programs, and starts child JVMs. */
@NullMarked
package org.jeton.runtime.jvm;

import org.jspecify.annotations.NullMarked;
