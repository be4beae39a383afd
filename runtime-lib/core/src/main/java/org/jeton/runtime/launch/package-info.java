/** The entry point of a run: chooses the back end, and turns the end into an exit code. */
@NullMarked
package org.jeton.runtime.launch;

import org.jspecify.annotations.NullMarked;
