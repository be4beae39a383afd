/** Explores every interleaving of a net, breadth first and on all cores. {@link org.jeton.verifier.Verifier} is the way in. */
@NullMarked
package org.jeton.verifier;

import org.jspecify.annotations.NullMarked;
