/** Examines the launches of a running net, and gathers what they show into a report. */
@NullMarked
package org.jeton.kernels;

import org.jspecify.annotations.NullMarked;
