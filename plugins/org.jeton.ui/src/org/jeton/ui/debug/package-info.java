/** Joins Eclipse's Java debugger to runs and simulations. */
@NullMarked
package org.jeton.ui.debug;

import org.jspecify.annotations.NullMarked;
