/** Reads place/transition nets in PNML, as the standard and the common tools write it, and writes them as Jeton nets. */
@NullMarked
package org.jeton.verifier.pnml;

import org.jspecify.annotations.NullMarked;
