/** Predicting a net's speed. */
@NullMarked
package org.jeton.cli.predict;

import org.jspecify.annotations.NullMarked;
