/** From the syntax of a net to the one immutable net that the generator and the verifier read: names are looked up,
 * elements are numbered, and each knows where it was written. */
@NullMarked
package org.jeton.resolver;

import org.jspecify.annotations.NullMarked;
