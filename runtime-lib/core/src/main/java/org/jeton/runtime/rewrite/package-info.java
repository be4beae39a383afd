/** Rewrites a program's classes as they load, so that they read clocks and unseeded generators through the journals. */
@NullMarked
package org.jeton.runtime.rewrite;

import org.jspecify.annotations.NullMarked;
