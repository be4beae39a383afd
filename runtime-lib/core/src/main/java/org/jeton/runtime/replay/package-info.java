/**
 * Makes a net's code repeat itself, and notices when it does not. In a traced run and in a simulation the program's
 * classes are rewritten as they load, so that they read clocks and unseeded generators through their worker's {@link
 * org.jeton.runtime.replay.Journal}. No other run uses this package.
 */
@NullMarked
package org.jeton.runtime.replay;

import org.jspecify.annotations.NullMarked;
