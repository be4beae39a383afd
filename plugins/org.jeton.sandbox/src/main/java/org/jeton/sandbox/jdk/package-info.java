/**
 * Reaches inside the JDK, for the tools that run a net's code without letting it do all that it likes. A real run loads none
 * of this.
 */
@NullMarked
package org.jeton.sandbox.jdk;

import org.jspecify.annotations.NullMarked;
