/** The folder of a run's checkpoints: when they are written, and which one a run goes on from. */
@NullMarked
package org.jeton.runtime.checkpoint;

import org.jspecify.annotations.NullMarked;
