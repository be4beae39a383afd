/** Compiles Jeton's plug-in for Oclgrind, whose C++ is among this package's resources, and talks to its process. */
@NullMarked
package org.jeton.kernels.oclgrind;

import org.jspecify.annotations.NullMarked;
