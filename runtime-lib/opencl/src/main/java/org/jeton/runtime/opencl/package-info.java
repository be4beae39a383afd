/** Finds OpenCL devices through JOCL, builds a net's kernels for them, and launches those. */
@NullMarked
package org.jeton.runtime.opencl;

import org.jspecify.annotations.NullMarked;
