/** Steps a net that runs in another process, and keeps the history. It knows no user interface. */
@NullMarked
package org.jeton.simulator;

import org.jspecify.annotations.NullMarked;
