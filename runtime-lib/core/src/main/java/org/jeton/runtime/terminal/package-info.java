/** A command's standard output and error, its signals and its exit code. */
@NullMarked
package org.jeton.runtime.terminal;

import org.jspecify.annotations.NullMarked;
