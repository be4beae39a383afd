/** Reads the signatures of a net's OpenCL kernels, and generates the Java that calls them. */
@NullMarked
package org.jeton.generator.kernel;

import org.jspecify.annotations.NullMarked;
