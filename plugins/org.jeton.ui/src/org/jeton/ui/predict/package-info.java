/** Asks for a prediction, runs it, and shows its table and chart. */
@NullMarked
package org.jeton.ui.predict;

import org.jspecify.annotations.NullMarked;
