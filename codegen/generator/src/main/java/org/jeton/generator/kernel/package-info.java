/**
 * Reads the signatures of a net's OpenCL kernels, and generates the Java that calls them.
 *
 * <p>Kernels go to a device as one text, in which {@code HeaderInliner} has put every header in the place of its
 * {@code #include}, so the device decides each {@code #if} itself. JCPP reads the same text for the signatures, and
 * {@code SignatureChecks} appends declarations that fail where the two disagree.
 */
@NullMarked
package org.jeton.generator.kernel;

import org.jspecify.annotations.NullMarked;
