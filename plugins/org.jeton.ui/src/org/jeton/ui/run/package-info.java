/** Runs and builds a net, with the output in the Console. */
@NullMarked
package org.jeton.ui.run;

import org.jspecify.annotations.NullMarked;
