/** Reads place/transition nets and symmetric nets in PNML as Jeton nets, and writes the place/transition net in a Jeton net. */
@NullMarked
package org.jeton.verifier.pnml;

import org.jspecify.annotations.NullMarked;
