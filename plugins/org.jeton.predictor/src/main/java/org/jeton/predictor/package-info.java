/** Runs all ranks in one thread under a virtual clock, to tell how long a real run would take. */
@NullMarked
package org.jeton.predictor;

import org.jspecify.annotations.NullMarked;
