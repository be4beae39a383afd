/**
 * Explores every interleaving of a net, breadth first and on all cores. {@link org.jeton.verifier.Verifier} is the way
 * in.
 *
 * <p>The threads share each level. Only a step back to an earlier level sets off the depth-first search for a cycle. A
 * firing depends only on the queues that it looks at, so the generated code runs once for each combination of them,
 * always on fresh copies of the tokens.
 */
@NullMarked
package org.jeton.verifier;

import org.jspecify.annotations.NullMarked;
