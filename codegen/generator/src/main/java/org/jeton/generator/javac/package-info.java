/** Asks the Java compiler about a net, and words its answers in the net's terms. */
@NullMarked
package org.jeton.generator.javac;

import org.jspecify.annotations.NullMarked;
