/** Lays a launch's classes out as rows over common columns, for the IDE and for a page of HTML. */
@NullMarked
package org.jeton.kernels.timeline;

import org.jspecify.annotations.NullMarked;
