/** What a rank needs to know of devices. The OpenCL part of the runtime provides them. */
@NullMarked
package org.jeton.runtime.device;

import org.jspecify.annotations.NullMarked;
