/** Verifying a net, and importing one from PNML. */
@NullMarked
package org.jeton.cli.verify;

import org.jspecify.annotations.NullMarked;
