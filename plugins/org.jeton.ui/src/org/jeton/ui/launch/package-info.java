/** Starts the command line as a child process, so that a net's code never runs in the IDE's JVM. */
@NullMarked
package org.jeton.ui.launch;

import org.jspecify.annotations.NullMarked;
