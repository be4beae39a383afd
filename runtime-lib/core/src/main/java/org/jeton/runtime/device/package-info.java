/** Runs kernels on OpenCL devices, through JOCL. Nothing here loads OpenCL until a device is asked for. */
@NullMarked
package org.jeton.runtime.device;

import org.jspecify.annotations.NullMarked;
