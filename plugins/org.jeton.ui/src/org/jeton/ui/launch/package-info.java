/** Checks a net's Java, and starts the command line as a child process: a net's code never runs in the IDE's JVM. */
@NullMarked
package org.jeton.ui.launch;

import org.jspecify.annotations.NullMarked;
